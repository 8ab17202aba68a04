#include "ui/bricks/view.h"

#include "core/bricks/bricks.h"
#include "ui/canvas/hud.h"
#include "ui/canvas/label.h"
#include "ui/canvas/shapes.h"

namespace arcade::bricks {
namespace {

constexpr double panelWidth = 250;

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
        Label{tile.area, hud::number(value), style, withOpacity(theme().field, 0.85),
              Qt::AlignHCenter}
            .paint(painter);
    }

    bool operator==(const ValuedTile &) const = default;
};

} // namespace

QMarginsF View::hudMargins(const Match & /*match*/) const
{
    return {0, 0, panelWidth + hud::spacing, 0};
}

void View::drawField(Scene &scene, const Shot &shot)
{
    const auto &game = shot.frame.match.game<Bricks>();
    const Position &position = game.position();
    const Camera &camera = shot.camera;
    hud::addField(scene.still, shot, position.blush);
    for (const Brick &brick : position.bricks) {
        scene.still.add(
            ValuedTile{{camera.map(brick.box), theme().palette[brick.colour]}, brick.value});
    }

    const Vec2 racket = position.racket.at(shot.frame.steeredBlend);
    scene.moving.add(Paddle{camera.map(Rect::around(racket, game.racketSize())),
                            shot.briefing.seats.front().colour});
    const QPointF ball = camera.map(position.ball.body.at(shot.frame.blend));
    scene.moving.add(Glow{ball, camera.map(position.ball.radius) * 2, theme().text});
    scene.moving.add(Sphere{ball, camera.map(position.ball.radius), Qt::white});
}

void View::drawHud(Scene &scene, const Shot &shot) const
{
    const auto &game = shot.frame.match.game<Bricks>();
    const Position &position = game.position();
    const SeatLabel &seat = shot.briefing.seats.front();

    hud::Panel panel(scene.still, shot, Qt::RightEdge, panelWidth);
    panel.addPlayer(seat);
    panel.addScore(position.score);
    panel.addFigure(tr("Level"), hud::fraction(position.level, game.levelCount()));
    panel.addProgress(1 - static_cast<double>(position.bricks.size()) / game.bricksInLevel(),
                      theme().good);
    panel.addBestResults(shot.briefing.best);
    panel.addControls(seat.controls + shot.briefing.sharedControls);

    if (shot.frame.match.status().waiting) {
        hud::addBanner(scene.moving, shot, tr("Level %1 cleared").arg(hud::number(position.level)),
                       theme().good);
    }
}

} // namespace arcade::bricks
