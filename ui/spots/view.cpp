#include "ui/spots/view.h"

#include "core/spots/spots.h"
#include "ui/canvas/hud.h"
#include "ui/canvas/label.h"
#include "ui/canvas/shapes.h"

namespace arcade::spots {
namespace {

constexpr double panelWidth = 250;

void addCrosshair(Layer &layer, QPointF centre)
{
    layer.add(Ring{centre, 13, theme().text});
    for (const QPointF arm : {QPointF(20, 0), QPointF(0, 20)})
        layer.add(Line{{centre - arm, centre + arm}, theme().text, 2});
}

} // namespace

QMarginsF View::hudMargins() const
{
    return {0, 0, panelWidth + hud::spacing, 0};
}

void View::drawField(Scene &scene, const Shot &shot)
{
    const Position &position = shot.frame.match.game<Spots>().position();
    hud::addField(scene.still, shot, position.blush);
    for (const auto &[ball, colour] : position.spots) {
        scene.moving.add(Sphere{shot.camera.map(ball.body.at(shot.frame.blend)),
                                shot.camera.map(ball.radius), theme().palette[colour]});
    }
    // A person aims with the system's pointer, which lags no frame behind the hand.
    if (!shot.briefing.seats.front().isPerson())
        addCrosshair(scene.moving, shot.camera.map(position.crosshair.at(shot.frame.blend)));
}

void View::drawHud(Scene &scene, const Shot &shot) const
{
    const Position &position = shot.frame.match.game<Spots>().position();
    hud::Panel panel(scene.still, shot, Qt::RightEdge, panelWidth);
    panel.addPlayer(shot.briefing.seats.front());
    panel.addScore(position.score);
    panel.addFigure(tr("Spots left"), hud::number(static_cast<int>(position.spots.size())));
    panel.addBestResults(shot.briefing.best);

    panel.skipToLast(44);
    for (const QString &hint :
         {tr("Click every spot."), tr("You lose below %1.").arg(hud::number(Spots::lowestScore))})
        scene.still.add(Label{panel.take(22), hint, theme().note, theme().muted});
}

} // namespace arcade::spots
