#include "app/catalogue.h"
#include "core/kurve/bot.h"
#include "ui/canvas/compositor.h"
#include "ui/canvas/stage.h"
#include "ui/kurve/entry.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QPainter>
#include <QTextStream>

using namespace arcade;
using namespace std::chrono_literals;

namespace {

constexpr QSize windowSize(1280, 720);

Setup fullTable(const GameEntry &game, const ModeInfo &mode, Player grade,
                const Options &options = {})
{
    Setup setup = game.info().defaultSetup(mode, options);
    setup.seats.assign(mode.maxSeats, {grade});
    return setup;
}

/// Game time over real time, for whole matches.
double simulationSpeed(const GameEntry &game, const ModeInfo &mode)
{
    Setup setup = fullTable(game, mode, Player::Hard);
    Ticks played{};
    QElapsedTimer timer;
    timer.start();
    for (; played < 20min; ++setup.seed) {
        Match match = game.start(setup);
        match.runUntil(1h);
        played += match.elapsed();
    }
    return toSeconds(played) * 1e9 / static_cast<double>(timer.nsecsElapsed());
}

struct FrameCost
{
    double rules = 0;
    double picture = 0;
};

/// Mean microseconds for each of the next 60 frames: two ticks with the computers' thinking, then
/// composing and painting what changed. The least of several runs, to leave out the noise.
FrameCost frameCost(const GameEntry &game, const Match &start)
{
    constexpr int frames = 60;
    FrameCost least{1e9, 1e9};
    for (int run = 0; run < 9; ++run) {
        Match match = start;
        Stage stage(game.createView(), game.brief(match.setup(), game.controls()));
        Compositor compositor;
        QImage screen(windowSize, QImage::Format_RGB32);
        compositor.present(stage.compose({match}, windowSize, 1));

        FrameCost cost;
        QElapsedTimer timer;
        const auto lap = [&timer] {
            const double microseconds = static_cast<double>(timer.nsecsElapsed()) / 1000;
            timer.start();
            return microseconds / frames;
        };
        timer.start();
        for (int frame = 0; frame < frames; ++frame) {
            match.runUntil(match.elapsed() + Frames(1));
            cost.rules += lap();
            const QRegion stale = compositor.present(stage.compose({match}, windowSize, 1));
            QPainter painter(&screen);
            compositor.paint(painter, stale);
            painter.end();
            cost.picture += lap();
        }
        least = {std::min(least.rules, cost.rules), std::min(least.picture, cost.picture)};
    }
    return least;
}

/// Covers the field with parallel lines, but for a clearing in which the heads run side by side.
kurve::Position crowded(const Setup &setup, bool isFull)
{
    const kurve::Kurve game(setup);
    kurve::Position position = game.position();
    kurve::Round &round = position.round;
    const Vec2 size = game.fieldSize();
    position.phase = kurve::Phase::Running;
    round.untilPickup = {};
    round.trails = kurve::Trails(setup.seatCount(), size);

    const Rect clearing{{20, 20}, {330, 300}};
    for (int line = 1; isFull && line * 9 < size.y; ++line) {
        const int seat = line % setup.seatCount();
        kurve::Curve pen = round.curves[seat];
        pen.travelled = -1e6;
        round.trails.cut(seat);
        const double y = line * 9;
        for (Vec2 place{y < clearing.max.y ? clearing.max.x : 5, y}; place.x < size.x;
             place.x += kurve::pointSpacing) {
            pen.head = {place};
            pen.travelled += kurve::pointSpacing;
            round.trails.extend(seat, pen);
        }
    }
    for (int seat = 0; seat < setup.seatCount(); ++seat) {
        round.curves[seat].head = {clearing.min + Vec2{10, 15.0 + 34 * seat}};
        round.curves[seat].heading = {};
        round.trails.cut(seat);
        round.trails.extend(seat, round.curves[seat]);
    }
    return position;
}

void reportKurveFrames(QTextStream &out, Player player)
{
    const GameEntry &game = kurve::entry();
    const Setup setup = fullTable(game, *game.info().findMode("party"), player);
    std::array<FrameCost, 2> costs;
    for (const bool isFull : {false, true})
        costs.at(isFull ? 1 : 0) = frameCost(
            game, Match::resume<kurve::Kurve, kurve::Bot>(setup, {setup, crowded(setup, isFull)}));
    const auto &[empty, full] = costs;
    out << QString::asprintf("  %-7s empty %4.0f + %4.0f   full %4.0f + %4.0f   ratio %.2f\n",
                             idOf(player).data(), empty.rules, empty.picture, full.rules,
                             full.picture,
                             (full.rules + full.picture) / (empty.rules + empty.picture));
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QTextStream out(stdout);

    out << "Simulation with hard players in all seats, times real time\n";
    for (const GameEntry *game : shippedGames()) {
        for (const ModeInfo &mode : game->info().modes) {
            out << QString::asprintf("  %-7s %-9s %7.0f\n", game->info().id.c_str(),
                                     mode.id.c_str(), simulationSpeed(*game, mode))
                << Qt::flush;
        }
    }

    out << "A frame of an eight-seat Kurve party, rules + picture in microseconds\n";
    for (const Player player : {Player::Human, Player::Normal, Player::Hard})
        reportKurveFrames(out, player);
    return 0;
}
