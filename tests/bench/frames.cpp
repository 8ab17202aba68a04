#include "app/catalogue.h"
#include "core/bricks/bot.h"
#include "core/engine/timeline.h"
#include "core/kurve/bot.h"
#include "tests/bench/bench.h"
#include "ui/bricks/entry.h"
#include "ui/canvas/compositor.h"
#include "ui/canvas/stage.h"
#include "ui/kurve/entry.h"

#include <QPainter>

namespace arcade::bench {
namespace {

using namespace std::chrono_literals;

constexpr QSize usualSize(1280, 720);
constexpr QSize largeSize(3840, 2160);

/// Milliseconds for two ticks with the computers' thinking, and for composing and painting.
struct FrameCost
{
    double rules = 0;
    double picture = 0;

    double total() const { return rules + picture; }
};

/// The frames that follow `start`. Each costs the least of several runs, to leave out the noise.
std::vector<FrameCost> frameCosts(const GameEntry &game, const Match &start, QSize size, int frames,
                                  int runs)
{
    std::vector<FrameCost> costs(frames, {1e9, 1e9});
    QImage screen(size, QImage::Format_RGB32);
    for (int run = 0; run < runs; ++run) {
        Match match = start;
        // As if a person played, whose crashes shake the picture.
        Briefing briefing = game.brief(match.setup(), game.controls());
        briefing.seats.first().role.clear();
        Stage stage(game.createView(), briefing);
        Compositor compositor;
        compositor.present(stage.compose({match}, size, 1));
        for (FrameCost &cost : costs) {
            Events events;
            cost.rules = std::min(cost.rules, millisecondsOf([&] {
                                      match.step({}, events);
                                      match.step({}, events);
                                  }));
            cost.picture = std::min(cost.picture, millisecondsOf([&] {
                                        stage.react(events, match.elapsed());
                                        const QRegion stale =
                                            compositor.present(stage.compose({match}, size, 1));
                                        QPainter painter(&screen);
                                        compositor.paint(painter, stale);
                                    }));
            if (match.status().finished)
                match = start;
        }
    }
    return costs;
}

FrameCost meanOf(const std::vector<FrameCost> &costs)
{
    FrameCost sum;
    for (const FrameCost &cost : costs)
        sum = {sum.rules + cost.rules, sum.picture + cost.picture};
    const auto count = static_cast<double>(costs.size());
    return {sum.rules / count, sum.picture / count};
}

/// Game time over real time: with the computers thinking, and again from the tape.
std::pair<double, double> simulationSpeeds(const GameEntry &game, const Setup &setup)
{
    Match match = game.start(setup);
    Tape tape(setup.seatCount());
    const double playing = millisecondsOf([&] {
        for (Events unseen; match.elapsed() < 5min && !match.status().finished; unseen.clear()) {
            match.step({}, unseen);
            tape.append(match.played());
        }
    });
    const double replaying = millisecondsOf([&] {
        Playback{game.start(setup), tape.begin()}.runUntil(tape, 1h);
    });
    return {toSeconds(match.elapsed()) * 1000 / playing,
            toSeconds(match.elapsed()) * 1000 / replaying};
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

/// Twenty balls fly into a wall of nothing but explosives, each with a bonus.
Match storm()
{
    bricks::Level level;
    level.bricks.fill('*');
    level.bonuses.fill('2');
    const GameInfo &info = bricks::Bricks::info();
    Setup setup = info.defaultSetup(info.modes.front());
    setup.levels.text =
        std::make_shared<std::string>(bricks::LevelFile{.levels = {level, level}}.format());
    bricks::Position position = bricks::Bricks(setup).position();
    position.balls.clear();
    for (int ball = 1; ball <= 20; ++ball)
        position.balls.push_back({{{{26.0 * ball, 400}}, {ball - 10.0, -20}, 6}});
    return Match::resume<bricks::Bricks, bricks::Bot>(setup, {setup, position});
}

} // namespace

void reportModes()
{
    std::puts("Hard computers in all seats     times real time    mean us at 1280x720    worst ms");
    std::puts(
        "                                play   replay         tick   picture    tick  4K picture");
    for (const GameEntry *game : shippedGames()) {
        for (const ModeInfo &mode : game->info().modes) {
            const Setup setup = fullTable(*game, mode, Player::Hard);
            const auto [playing, replaying] = simulationSpeeds(*game, setup);
            const FrameCost mean =
                meanOf(frameCosts(*game, game->start(setup), usualSize, 1200, 1));
            const std::vector<FrameCost> large =
                frameCosts(*game, game->start(setup), largeSize, 2400, 2);
            std::printf("  %-7s %-9s %16.0f %8.0f %12.1f %9.0f %7.1f %11.1f\n",
                        game->info().id.c_str(), mode.id.c_str(), playing, replaying,
                        500 * mean.rules, 1000 * mean.picture,
                        std::ranges::max(large, {}, &FrameCost::rules).rules,
                        std::ranges::max(large, {}, &FrameCost::picture).picture);
        }
    }
}

void reportCrowdedFrames()
{
    std::puts("A frame of an eight-seat Kurve party, in us");
    const GameEntry &game = kurve::entry();
    for (const Player player : {Player::Human, Player::Normal, Player::Hard}) {
        const Setup setup = fullTable(game, *game.info().findMode("party"), player);
        const auto cost = [&](bool isFull) {
            const Match match =
                Match::resume<kurve::Kurve, kurve::Bot>(setup, {setup, crowded(setup, isFull)});
            return 1000 * meanOf(frameCosts(game, match, usualSize, 60, 9)).total();
        };
        std::printf("  %-7s empty field %4.0f   full field %4.0f\n", idOf(player).data(),
                    cost(false), cost(true));
    }
    const std::vector<FrameCost> costs = frameCosts(bricks::entry(), storm(), usualSize, 240, 2);
    std::printf("The worst frame of 20 balls in 252 explosive bricks: %.1f ms\n",
                std::ranges::max(costs, {}, &FrameCost::total).total());
}

} // namespace arcade::bench
