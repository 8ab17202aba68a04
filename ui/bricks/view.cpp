#include "ui/bricks/view.h"

#include "core/bricks/bolts.h"
#include "core/bricks/bricks.h"
#include "ui/bricks/bonus_icon.h"
#include "ui/bricks/brick_tile.h"
#include "ui/bricks/panels.h"
#include "ui/bricks/texts.h"
#include "ui/canvas/hud.h"
#include "ui/canvas/label.h"
#include "ui/canvas/mark.h"
#include "ui/canvas/shapes.h"
#include "ui/figures.h"

using namespace Qt::StringLiterals;

namespace arcade::bricks {
namespace {

/// How far a ball lights the bricks in the dark, in field units.
constexpr double lampReach = 70;

struct ValuedTile
{
    Tile tile;
    int value;

    QRectF bounds() const { return tile.bounds(); }

    void paint(QPainter &painter) const
    {
        tile.paint(painter);
        const double height = tile.area.height();
        constexpr double lowestLegible = 18;
        if (height < lowestLegible)
            return;
        const TextStyle &style = height < 30 ? theme().keyCap : theme().name;
        Label{tile.area, wholeFigure(value), style, withOpacity(theme().field, 0.85),
              Qt::AlignHCenter}
            .paint(painter);
    }

    bool operator==(const ValuedTile &) const = default;
};

void addBricks(Layer &layer, const Camera &camera, const Bricks &game)
{
    const Position &now = game.position();
    const bool isDark = now.has(Bonus::Darkness);
    for (int cell = 0; cell < now.wall.cellCount(); ++cell) {
        const Brick &brick = now.wall.at(cell);
        if (!brick.isVisible())
            continue;
        const Rect box = now.wall.boxOf(cell);
        const auto lights = [&box](const BallInPlay &one) {
            return (one.ball.body.position - box.centre()).length() < lampReach;
        };
        if (!game.rules().isCampaign)
            layer.add(ValuedTile{{camera.map(box), theme().palette[brick.colour]}, brick.points});
        else if (!isDark || std::ranges::any_of(now.balls, lights))
            layer.add(BrickTile{camera.map(box), brick});
    }
}

void addRackets(Layer &layer, const Shot &shot, const Bricks &game)
{
    const Position &now = game.position();
    for (int seat = 0; seat < std::ssize(now.rackets); ++seat) {
        const Racket &racket = now.rackets[seat];
        const Vec2 size{racket.length, game.rules().racketSize.y};
        const QRectF area =
            shot.camera.map(Rect::around(racket.body.at(shot.frame.steeredBlend), size));
        const QColor colour = now.has(Bonus::Frozen) ? theme().palette[chalkColour]
                                                     : shot.briefing.seats[seat].colour;
        if (now.has(Bonus::Gun)) {
            for (const double x : {area.left() + 5, area.right() - 11})
                layer.add(Box{{x, area.top() - 7, 6, 9}, theme().highlight, 2});
        }
        if (now.isSolid(racket))
            layer.add(Paddle{area, colour});
        else
            layer.add(Box{area, Qt::transparent, area.height() / 2, withOpacity(colour, 0.35)});
        if (theme().hasMarks && now.rackets.size() > 1)
            layer.add(Mark{area.center(), area.height() / 3.2, theme().field,
                           shot.briefing.seats[seat].mark});
        if (now.has(Bonus::Sticky))
            layer.add(
                Box{{area.left() + 6, area.top() - 1, area.width() - 12, 4}, theme().good, 2});
    }
}

QColor ballColour(const Shot &shot, const Bricks &game, const BallInPlay &played)
{
    const Position &now = game.position();
    if (game.rules().isDuel)
        return shot.briefing.seats[played.seat].colour;
    if (now.has(Bonus::Energy))
        return theme().highlight;
    if (now.has(Bonus::Explosive))
        return theme().bad;
    return now.has(Bonus::Weak) ? theme().muted : theme().text;
}

} // namespace

QMarginsF View::hudMargins(const Match &match) const
{
    return Panels::margins(match);
}

void View::drawField(Scene &scene, const Shot &shot)
{
    const auto &game = shot.frame.match.game<Bricks>();
    const Position &now = game.position();
    const Camera &camera = shot.camera;
    hud::addField(scene.still, shot, now.blush);
    addBricks(scene.still, camera, game);
    if (now.has(Bonus::Floor))
        scene.still.add(
            Box{camera.field().adjusted(4, camera.field().height() - 4, -4, 0), theme().good, 2});

    for (const Pickup &pickup : now.pickups)
        scene.moving.add(
            BonusIcon{camera.map(Rect::around(pickup.body.at(shot.frame.blend), Pickup::size)),
                      pickup.bonus});
    for (const Bolt &bolt : now.bolts) {
        const Vec2 place = bolt.body.at(shot.frame.blend);
        scene.moving.add(Line{{camera.map(place), camera.map(place - bolt.body.motion() * 2)},
                              bolt.target ? theme().good : theme().highlight,
                              4});
    }
    addRackets(scene.moving, shot, game);
    for (const BallInPlay &played : now.balls) {
        const QPointF centre = camera.map(
            played.ball.body.at(played.grip ? shot.frame.steeredBlend : shot.frame.blend));
        const QColor colour = ballColour(shot, game, played);
        scene.moving.add(Glow{centre, camera.map(played.ball.radius) * 2, colour});
        scene.moving.add(Sphere{centre, camera.map(played.ball.radius), colour});
        if (theme().hasMarks && game.rules().isDuel)
            scene.moving.add(Mark{centre, camera.map(played.ball.radius) / 2, theme().field,
                                  shot.briefing.seats[played.seat].mark});
    }
}

QList<Tracer> View::tracers(const Shot &shot) const
{
    const auto &game = shot.frame.match.game<Bricks>();
    QList<Tracer> balls;
    for (const BallInPlay &played : game.position().balls) {
        if (!played.grip && played.ball.body.motion() != Vec2{})
            balls.append({played.ball.body.at(shot.frame.blend), played.ball.radius,
                          ballColour(shot, game, played)});
    }
    return balls;
}

void View::drawHud(Scene &scene, const Shot &shot) const
{
    Panels::addTo(scene, shot);
    addMessage(scene.moving, shot);
}

void View::addMessage(Layer &layer, const Shot &shot)
{
    const auto &game = shot.frame.match.game<Bricks>();
    const Position &now = game.position();
    const bool isServing =
        now.balls.size() == 1 && now.balls.front().grip && !now.has(Bonus::Sticky);
    if (shot.frame.match.status().waiting) {
        const QString headline = now.wall.targetCount() > 0
                                     ? tr("The rest is out of reach")
                                     : tr("Level %1 cleared").arg(wholeFigure(now.level));
        hud::addBanner(layer, shot, headline, theme().good);
    } else if (shot.frame.count > 0 || shot.frame.match.status().finished) {
        return;
    } else if (isServing) {
        hud::addBanner(layer, shot,
                       u"%1 · %2"_s.arg(wholeFigure(now.level), Texts::titleOf(game.level())),
                       theme().text, 0.8);
    } else if (game.rules().isCampaign && needsHelp(now)) {
        const QRectF line =
            shot.camera.field().adjusted(0, shot.camera.field().height() - 24, 0, -2);
        layer.add(Label{line, tr("Seekers are helping you"), theme().note, theme().good,
                        Qt::AlignHCenter});
    }
}

} // namespace arcade::bricks
