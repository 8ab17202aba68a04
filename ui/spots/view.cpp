#include "ui/spots/view.h"

#include "core/spots/spots.h"
#include "ui/canvas/header.h"
#include "ui/canvas/hud_panel.h"
#include "ui/canvas/mark.h"
#include "ui/canvas/shapes.h"
#include "ui/figures.h"
#include "ui/spots/shapes.h"

using namespace Qt::StringLiterals;

namespace arcade::spots {
namespace {

constexpr double panelWidth = 250;

/// A spot that comes and goes swells and shrinks, in few steps so that its pictures stay cached.
double sizeOf(const Spot &spot)
{
    if (!spot.lifetime)
        return 1;
    constexpr int steps = 6;
    const int swelling = 2 + spot.age / Frames(2);
    const int shrinking = 1 + (*spot.lifetime - spot.age) / Frames(4);
    return 1.0 * std::min({swelling, shrinking, steps}) / steps;
}

void addSpot(Layer &layer, const Shot &shot, const Spot &spot, bool showsValue)
{
    const QPointF centre = shot.camera.map(spot.ball.body.at(shot.frame.blend));
    const double radius = shot.camera.map(spot.ball.radius) * sizeOf(spot);
    const QColor colour = theme().palette[spot.colour];
    if (spot.isDecoy())
        layer.add(Decoy{centre, radius, colour});
    else
        layer.add(Sphere{centre, radius, colour});
    if (showsValue && sizeOf(spot) == 1)
        layer.add(ValueTag{centre, wholeFigure(spot.value)});
}

} // namespace

QMarginsF View::hudMargins(const Match &match) const
{
    if (match.game<Spots>().rules().timeLimit)
        return hud::Header::margins;
    return {0, 0, panelWidth + hud::spacing, 0};
}

void View::drawField(Scene &scene, const Shot &shot)
{
    const auto &game = shot.frame.match.game<Spots>();
    const Position &position = game.position();
    hud::addField(scene.still, shot);
    // Above the usual field, which then need not be painted anew a moment later.
    if (position.blush.isRunning())
        hud::addField(scene.moving, shot, position.blush);
    for (const Spot &spot : position.spots)
        addSpot(scene.moving, shot, spot, game.rules().supply == Rules::Supply::Valued);

    const bool isAlone = position.shooters.size() == 1;
    for (int seat = 0; seat < std::ssize(position.shooters); ++seat) {
        const Shooter &shooter = position.shooters[seat];
        const SeatLabel &label = shot.briefing.seats[seat];
        // Alone, a person aims with the system's pointer, which lags no frame behind the hand.
        if (isAlone && label.isPerson()
            && (shooter.hand.followsPointer() || position.time == Ticks::zero()))
            continue;
        if (theme().hasMarks && !isAlone)
            scene.moving.add(Mark{shot.camera.map(shooter.crosshair.at(shot.frame.steeredBlend))
                                      + QPointF(20, -20),
                                  5, label.colour, label.mark});
        const Ticks reloadTime = std::max(game.rules().reloadTime, Ticks(1));
        scene.moving.add(Crosshair{shot.camera.map(shooter.crosshair.at(shot.frame.steeredBlend)),
                                   isAlone ? theme().text : label.colour,
                                   100 - 100 * shooter.reload.remaining() / reloadTime});
    }
}

void View::drawHud(Scene &scene, const Shot &shot) const
{
    const auto &game = shot.frame.match.game<Spots>();
    if (game.rules().timeLimit)
        drawTimedHud(scene.still, shot, game);
    else
        drawClassicHud(scene.still, shot, game);
}

QString View::accuracyOf(const Spots &game, int seat)
{
    const Shooter &shooter = game.position().shooters[seat];
    return shooter.shots == 0
               ? u"–"_s
               : tr("%1%").arg(wholeFigure(qRound(100.0 * shooter.hits / shooter.shots)));
}

void View::drawClassicHud(Layer &layer, const Shot &shot, const Spots &game)
{
    const Position &position = game.position();
    hud::Panel panel(layer, shot, Qt::RightEdge, panelWidth);
    panel.addPlayer(shot.briefing.seats.front());
    panel.addScore(position.shooters.front().score);
    panel.addFigure(tr("Spots left"), wholeFigure(static_cast<int>(position.spots.size())));
    panel.addBestResults(shot.briefing.best);
    panel.addFootnote(
        {tr("Click every spot."), tr("You lose below %1.").arg(wholeFigure(Rules::lowestScore))});
}

void View::drawTimedHud(Layer &layer, const Shot &shot, const Spots &game)
{
    const std::vector<Shooter> &shooters = game.position().shooters;
    const Ticks left = std::max(*game.rules().timeLimit - game.position().time, Ticks::zero());
    const int seconds = secondsLeft(left);
    const QColor clockColour = seconds <= 10 ? theme().highlight : theme().text;

    hud::Header header(layer, shot);
    if (shooters.size() == 2) {
        header.addMiddle(clockFigure(seconds), theme().smallFigure, clockColour);
        for (const int seat : {0, 1})
            header.addSide(seat, {shot.briefing.seats[seat]}, wholeFigure(shooters[seat].score));
        return;
    }

    const int multiplier = game.multiplierOf(0);
    const int towardsNext = shooters[0].streak - (multiplier - 1) * Spots::hitsPerMultiplier;
    header.addFigure(0, tr("Score"), wholeFigure(shooters[0].score));
    const QRectF bar = header.addFigure(1, tr("Streak"), u"× "_s + wholeFigure(multiplier),
                                        multiplier > 1 ? theme().good : theme().text);
    hud::addProgress(layer, bar.adjusted(0, 0, -bar.width() / 2, 0),
                     multiplier == game.rules().highestMultiplier
                         ? 1
                         : 1.0 * towardsNext / Spots::hitsPerMultiplier,
                     theme().good);
    header.addFigure(2, tr("Accuracy"), accuracyOf(game, 0));
    if (!shot.briefing.best.isEmpty())
        header.addFigure(3, tr("Record"), shot.briefing.best.first().figure, theme().muted);
    header.addFigure(4, tr("Time"), clockFigure(seconds), clockColour);
}

} // namespace arcade::spots
