#include "ui/kurve/power_up_icon.h"

#include "ui/canvas/shapes.h"
#include "ui/canvas/sprite.h"
#include "ui/canvas/strokes.h"
#include "ui/canvas/theme.h"

#include <QPainter>

namespace arcade::kurve {
namespace {

using namespace icon;

/// Icons are drawn in a square that reaches this far from its centre.
constexpr double iconReach = 15;

QPainterPath symbolOf(PowerUp kind)
{
    QPainterPath path;
    switch (kind) {
    case PowerUp::Sprint:
    case PowerUp::Hurry:
        return strokes({line({{-5, -5}, {0, 0}, {-5, 5}}), line({{1.5, -5}, {6.5, 0}, {1.5, 5}})});
    case PowerUp::Brake:
    case PowerUp::Snail:
        path = circles({{-2, 0}}, 4.5);
        path.addPath(strokes({line({{-7, 5}, {4, 5}, {6, 1}, {6, -4}})}));
        return path;
    case PowerUp::Thin:
        return strokes({line({{-8, 0}, {8, 0}}), line({{-3, -7}, {0, -4}, {3, -7}}),
                        line({{-3, 7}, {0, 4}, {3, 7}})});
    case PowerUp::Fat:
        return strokes(
            {line({{-7, -1.5}, {7, -1.5}, {7, 0}, {-7, 0}, {-7, 1.5}, {7, 1.5}, {7, -1.5}}),
             line({{-7, -1.5}, {-7, 1.5}}), line({{-3, -5}, {0, -8}, {3, -5}}),
             line({{-3, 5}, {0, 8}, {3, 5}})});
    case PowerUp::Ghost:
        path = strokes({line({{-6, -1}, {-6, 7}, {-3, 4}, {0, 7}, {3, 4}, {6, 7}, {6, -1}})});
        path.arcTo(QRectF(-6, -7, 12, 12), 0, 180);
        path.addPath(circles({{-2.2, -1.5}, {2.2, -1.5}}, 0.2));
        return path;
    case PowerUp::Nimble:
        path = strokes({line({{1, 3}, {4, 6.5}, {7, 3}}), line({{4, 6}, {4, -2}})});
        path.arcTo(QRectF(-5, -7, 9, 9), 0, 180);
        path.lineTo(-5, 6);
        return path;
    case PowerUp::Reverse:
        return strokes(
            {line({{-7, -3.5}, {7, -3.5}, {3, -7}}), line({{7, 3.5}, {-7, 3.5}, {-3, 7}})});
    case PowerUp::Corners:
        return strokes({line({{-7, 6}, {-7, -5}, {0, -5}, {0, 5}, {7, 5}, {7, -6}})});
    case PowerUp::Masquerade:
        return circles({{-3, 0}, {3, 0}}, 5);
    case PowerUp::Portals:
        return fourfold(line({{-6.5, -3}, {-6.5, -6.5}, {-3, -6.5}}));
    case PowerUp::Erase:
        return strokes({line({{7, 6}, {-3, 6}, {-7, 2}, {2, -7}, {7, -2}, {-1, 6}}),
                        line({{-3, -2}, {2, 3}})});
    case PowerUp::Shrink:
        return fourfold(line({{-7, -2.8}, {-2.8, -2.8}, {-2.8, -7}}));
    case PowerUp::Shower:
        return circles({{0, -4.5}, {-4.5, 3.5}, {4.5, 3.5}}, 2);
    }
    Q_UNREACHABLE();
}

QPainterPath frameOf(Target target)
{
    constexpr double edge = iconReach - 1.2;
    QPainterPath path;
    if (target == Target::Self) {
        path.addEllipse({}, edge, edge);
    } else if (target == Target::Opponents) {
        path.addRoundedRect(squareAround({}, edge - 1), 5, 5);
    } else {
        path.moveTo(edge, 0);
        for (int corner = 1; corner <= 6; ++corner)
            path.lineTo(QLineF::fromPolar(edge, 60 * corner).p2());
    }
    return path;
}

} // namespace

QColor colourOf(PowerUp kind)
{
    const Target target = specOf(kind).target;
    if (target == Target::Self)
        return theme().good;
    return target == Target::Opponents ? theme().bad : theme().accent;
}

QRectF PowerUpIcon::bounds() const
{
    return squareAround(centre, radius);
}

void PowerUpIcon::paint(QPainter &painter) const
{
    const QColor colour = colourOf(kind);
    const SpriteKey key{"power-up", colour.rgb(), static_cast<int>(kind)};
    drawSprite(painter, bounds(), key, [&](QPainter &sprite, const QRectF &pixels) {
        centreOn(sprite, pixels, iconReach);
        sprite.setPen(icon::pen(colour, 2));
        sprite.setBrush(mixed(theme().field, colour, 0.18));
        sprite.drawPath(frameOf(specOf(kind).target));
        sprite.strokePath(symbolOf(kind), icon::pen(mixed(colour, theme().text, 0.5), 1.9));
    });
}

} // namespace arcade::kurve
