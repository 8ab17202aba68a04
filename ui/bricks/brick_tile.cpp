#include "ui/bricks/brick_tile.h"

#include "ui/canvas/shapes.h"
#include "ui/canvas/sprite.h"
#include "ui/canvas/strokes.h"
#include "ui/canvas/theme.h"

#include <QPainter>

namespace arcade::bricks {
namespace {

using Nature = BrickKind::Nature;

/// In a brick that reaches 20 across and 10 vertically from the origin.
QPainterPath markOf(const Brick &brick)
{
    using namespace icon;
    const auto oncePerHit = [&brick](const QPainterPath &mark) {
        QPainterPath path;
        for (int hit = 0; hit < brick.hits; ++hit)
            path.addPath(mark.translated(10 * hit - 5 * (brick.hits - 1), 0));
        return path;
    };
    switch (brick.kind->nature) {
    case Nature::Plain:
        return {};
    case Nature::Armoured:
    case Nature::Hidden:
        return oncePerHit(strokes({line({{0, -3}, {3, 0}, {0, 3}, {-3, 0}, {0, -3}})}));
    case Nature::Healing:
        return oncePerHit(fourfold(line({{0, 0}, {3, 0}})));
    case Nature::Explosive:
        return twofold({line({{0, -5.5}, {2, -2}, {8, -4.5}, {5, 0}, {8, 4.5}, {2, 2}, {0, 5.5}})});
    case Nature::Growing:
        return twofold({line({{8, -3.5}, {12, 0}, {8, 3.5}}),
                        line({{0, -3.5}, {3.5, -3.5}, {3.5, 3.5}, {0, 3.5}})});
    case Nature::Solid:
        return twofold({line({{0, -5}, {7, 5}, {14, -5}}), line({{0, 5}, {7, -5}, {14, 5}})});
    case Nature::Chaotic:
        return strokes({line({{-14, 2}, {-9, -4}, {-5, 5}, {1, -5}, {5, 4}, {8, -2}, {14, 3}})});
    case Nature::Wall:
        return circles({{-14, -4.5}, {14, -4.5}, {-14, 4.5}, {14, 4.5}}, 0.6);
    }
    Q_UNREACHABLE();
}

QColor bodyColourOf(const Brick &brick)
{
    const QColor colour = theme().palette.at(brick.colour);
    if (!brick.isTarget())
        return mixed(colour, Qt::black, brick.kind->nature == Nature::Solid ? 0.2 : 0.45);
    return mixed(colour, Qt::black, 0.16 * (brick.hits - 1));
}

} // namespace

void BrickTile::paint(QPainter &painter) const
{
    const QColor body = bodyColourOf(brick);
    const Nature nature = brick.kind->nature;
    if (brick.isVisible())
        Tile{area, body}.paint(painter);
    else
        Box{grown(area, -1), Qt::transparent, area.height() / 7, theme().muted, 1}.paint(painter);
    if (nature == Nature::Plain)
        return;

    const bool isDark = !brick.isTarget() || nature == Nature::Explosive || brick.hits > 2;
    const QColor ink = isDark ? theme().palette[chalkColour] : mixed(body, Qt::black, 0.7);
    const SpriteKey key{"brick", ink.rgb(), brick.kind->symbol << 8 | brick.hits};
    drawSprite(painter, snapped(painter, area), key, [&](QPainter &sprite, const QRectF &pixels) {
        sprite.translate(pixels.center());
        sprite.scale(pixels.width() / 40, pixels.height() / 20);
        sprite.strokePath(markOf(brick), icon::pen(ink, 1.5));
    });
}

} // namespace arcade::bricks
