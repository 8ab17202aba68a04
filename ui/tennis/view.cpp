#include "ui/tennis/view.h"

#include "core/tennis/tennis.h"
#include "ui/canvas/header.h"
#include "ui/canvas/hud.h"
#include "ui/canvas/mark.h"
#include "ui/canvas/shapes.h"
#include "ui/figures.h"

namespace arcade::tennis {
namespace {

void addCourt(Layer &layer, const Shot &shot, const Rules &rules)
{
    const QRectF field = shot.camera.field();
    hud::addField(layer, shot, theme().court, theme().courtLine);
    layer.add(Dashes{{field.center().x() - 1.25, field.top() + 12, 2.5, field.height() - 24},
                     theme().courtLine});
    layer.add(Ring{field.center(), field.height() / 8, theme().courtLine});
    if (rules.isTraining()) {
        const double x = rules.posts.front().side == 0 ? field.right() : field.left() - 12;
        layer.add(Box{{x, field.top() - 2, 12, field.height() + 4}, theme().muted, 3});
    }
}

void addBall(Layer &layer, const Shot &shot, const Position &position)
{
    const bool isHeld = position.serve.isRunning();
    const QPointF centre =
        shot.camera.map(position.ball.body.at(isHeld ? shot.frame.steeredBlend : shot.frame.blend));
    const double radius = shot.camera.map(position.ball.radius);
    layer.add(Glow{centre, 2 * radius, theme().highlight});
    layer.add(Sphere{centre, radius, theme().highlight});

    if (isHeld) {
        const double secondsLeft = toSeconds(position.serve.remaining());
        layer.add(Arc{centre, 1.9 * radius, secondsLeft / toSeconds(Tennis::firstServeDelay),
                      theme().highlight});
    }

    // Two arcs whirl around a ball that will curve.
    if (std::abs(position.spin) < 0.25)
        return;
    const double turn = 3 * toSeconds(shot.frame.match.elapsed())
                        * signOf(position.spin * position.ball.velocity.x);
    for (const double half : {0.0, 0.5})
        layer.add(
            Arc{centre, 1.6 * radius, 0.3 * std::abs(position.spin), theme().text, turn + half});
}

} // namespace

QMarginsF View::hudMargins(const Match & /*match*/) const
{
    return hud::Header::margins;
}

void View::drawField(Scene &scene, const Shot &shot)
{
    const auto &game = shot.frame.match.game<Tennis>();
    const Position &position = game.position();
    addCourt(scene.still, shot, game.rules());
    for (int seat = 0; seat < std::ssize(position.rackets); ++seat) {
        // One seat is red already, so the blush has to be a red that no seat has.
        const bool blushes = position.sides[game.rules().posts[seat].side].blush.isRunning();
        const Vec2 centre = position.rackets[seat].body.at(shot.frame.steeredBlend);
        scene.moving.add(Paddle{shot.camera.map(Rect::around(centre, game.rules().racketSize)),
                                blushes ? QColor(Qt::red) : shot.briefing.seats[seat].colour});
        if (theme().hasMarks)
            scene.moving.add(
                Mark{shot.camera.map(centre), 5, theme().field, shot.briefing.seats[seat].mark});
    }
    addBall(scene.moving, shot, position);
}

QList<Tracer> View::tracers(const Shot &shot) const
{
    const Position &position = shot.frame.match.game<Tennis>().position();
    if (position.serve.isRunning())
        return {};
    return {{position.ball.body.at(shot.frame.blend), position.ball.radius, theme().highlight}};
}

void View::drawHud(Scene &scene, const Shot &shot) const
{
    const auto &game = shot.frame.match.game<Tennis>();
    const Rules &rules = game.rules();
    const Position &position = game.position();
    hud::Header header(scene.still, shot);

    if (rules.isTraining()) {
        const int misses = position.sides[1 - rules.posts.front().side].points;
        header.addSide(0, shot.briefing.seats, {});
        header.addFigure(2, tr("Rally"), wholeFigure(position.rally), theme().highlight);
        header.addFigure(3, tr("Longest"), wholeFigure(position.longestRally));
        header.addFigure(4, tr("Misses"), fractionFigure(misses, rules.pointsToWin));
        return;
    }

    header.addMiddle(tr("to %1").arg(wholeFigure(rules.pointsToWin)), theme().note);
    for (const int side : {0, 1}) {
        QList<SeatLabel> seats;
        for (int seat = side; seat < shot.briefing.seats.size(); seat += 2)
            seats.append(shot.briefing.seats[seat]);
        header.addSide(side, seats, wholeFigure(position.sides[side].points));
    }
}

} // namespace arcade::tennis
