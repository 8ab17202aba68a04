#include "ui/tennis/view.h"

#include "core/tennis/tennis.h"
#include "ui/canvas/hud.h"
#include "ui/canvas/label.h"
#include "ui/canvas/shapes.h"

namespace arcade::tennis {
namespace {

constexpr double headerHeight = 62;
constexpr double headerGap = 10;
constexpr double narrowestHeader = 880;

/// The part of the header that lies between two distances from its middle, on one side.
QRectF headerPart(const QRectF &header, int side, double from, double to)
{
    const double left = header.center().x() + (side == 0 ? -to : from);
    return {left, header.top(), to - from, header.height()};
}

} // namespace

QMarginsF View::hudMargins() const
{
    return {0, headerHeight + headerGap, 0, 0};
}

void View::drawField(Scene &scene, const Shot &shot)
{
    const auto &game = shot.frame.match.game<Tennis>();
    const Camera &camera = shot.camera;
    const QRectF field = camera.field();
    hud::addField(scene.still, shot, theme().court, theme().courtLine);
    scene.still.add(
        Line{{field.center().x(), field.top() + 12, field.center().x(), field.bottom() - 12},
             theme().courtLine,
             2.5,
             true});
    scene.still.add(Ring{field.center(), field.height() / 8, theme().courtLine});

    for (const Side &side : game.position().sides) {
        if (!side.seat)
            continue;
        // One seat is red already, so the blush has to be a red that no seat has.
        const QColor colour =
            side.blush.isRunning() ? QColor(Qt::red) : shot.briefing.seats[*side.seat].colour;
        const Vec2 centre = side.racket.at(shot.frame.steeredBlend);
        scene.moving.add(Racket{camera.map(Rect::around(centre, game.racketSize())), colour});
    }

    const Ball &ball = game.position().ball;
    const QPointF centre = camera.map(ball.body.at(shot.frame.blend));
    scene.moving.add(Glow{centre, camera.map(ball.radius) * 2, theme().highlight});
    scene.moving.add(Sphere{centre, camera.map(ball.radius), theme().highlight});
}

void View::drawHud(Scene &scene, const Shot &shot) const
{
    const QRectF field = shot.camera.field();
    const double halfWidth = std::max(field.width(), narrowestHeader) / 2;
    const QRectF header(field.center().x() - halfWidth, field.top() - headerGap - headerHeight,
                        2 * halfWidth, headerHeight);
    scene.still.add(Label{headerPart(header, 1, -38, 38),
                          tr("to %1").arg(hud::number(Tennis::pointsToWin)), theme().note,
                          theme().muted, Qt::AlignHCenter});

    for (const int index : {0, 1}) {
        const Side &side = shot.frame.match.game<Tennis>().position().sides[index];
        const SeatLabel seat = side.seat ? shot.briefing.seats[*side.seat]
                                         : SeatLabel{tr("Wall"), theme().muted, {}, {}};
        const Qt::AlignmentFlag outwards = index == 0 ? Qt::AlignLeft : Qt::AlignRight;
        const Qt::AlignmentFlag inwards = index == 0 ? Qt::AlignRight : Qt::AlignLeft;
        scene.still.add(Label{headerPart(header, index, 44, 150), hud::number(side.points),
                              theme().largeFigure, seat.colour, inwards});

        const QRectF player = headerPart(header, index, 160, halfWidth);
        scene.still.add(
            Label{player.adjusted(0, 0, 0, -32), seat.name, theme().name, theme().text, outwards});
        hud::addKeysOrRole(scene.still, player.adjusted(0, 34, 0, -2), seat, outwards);
    }
}

} // namespace arcade::tennis
