#include "ui/bricks/bonus_icon.h"

#include "ui/canvas/label.h"
#include "ui/canvas/sprite.h"
#include "ui/canvas/strokes.h"

#include <QPainter>

namespace arcade::bricks {
namespace {

using Worth = BonusKind::Worth;

/// Icons are drawn in this box.
constexpr QRectF iconBox(-17, -10, 34, 20);

QPainterPath joined(QPainterPath one, const QPainterPath &other)
{
    one.addPath(other);
    return one;
}

QPainterPath symbolOf(Bonus bonus)
{
    using namespace icon;
    const QPainterPath chevrons =
        strokes({line({{-6, -4}, {-1, 0}, {-6, 4}}), line({{1, -4}, {6, 0}, {1, 4}})});
    switch (bonus) {
    case Bonus::GoldShower:
        return circles({{-6.5, -1.5}, {0, 2}, {6.5, -1.5}}, 2.3);
    case Bonus::Longer:
        return twofold({line({{0, 0}, {9, 0}}), line({{5, -4}, {9, 0}, {5, 4}})});
    case Bonus::Shorter:
        return twofold({line({{2, 0}, {10, 0}}), line({{6, -4}, {2, 0}, {6, 4}})});
    case Bonus::Life:
        return twofold({line({{0, -2}, {2, -4.5}, {4.5, -4.5}, {6, -2}, {5, 1}, {0, 5}})});
    case Bonus::ExtraBall:
        return joined(circles({{4, 0}}, 3.4), fourfold(line({{0, 0}, {3, 0}})).translated(-6, 0));
    case Bonus::Sticky:
        return joined(circles({{0, -1.5}}, 3),
                      twofold({line({{0, 4.5}, {9, 4.5}}), line({{3, 0}, {6, 4.5}})}));
    case Bonus::Energy:
        return strokes({line({{3, -5.5}, {-4, 1}, {4, -1}, {-3, 5.5}})});
    case Bonus::Floor:
        return twofold({line({{0, 4.5}, {9, 4.5}}), line({{0, 1.5}, {6, -4.5}})});
    case Bonus::Gun:
        return twofold({line({{0, 4.5}, {6, 4.5}, {6, 0}}), line({{6, -3}, {6, -5}})});
    case Bonus::Slow:
        return QTransform::fromScale(-1, 1).map(chevrons);
    case Bonus::Fast:
        return chevrons;
    case Bonus::Explosive:
        return joined(fourfold(line({{2.5, 0}, {6, 0}})), fourfold(line({{2, 2}, {4, 4}})));
    case Bonus::BonusMagnet:
    case Bonus::PenaltyMagnet:
        return twofold(
            {line({{0, 5}, {3, 4.2}, {5, 1.5}, {5, -5}}), line({{3.5, -2.5}, {6.5, -2.5}})});
    case Bonus::Joker:
        return twofold({line({{0, -5}, {3, 0}, {8, -3}, {6, 4.5}, {0, 4.5}})});
    case Bonus::MoreTime:
        return joined(circles({{0, 0}}, 5.5), strokes({line({{0, -3}, {0, 0}, {2.5, 1}})}));
    case Bonus::Random:
        return strokes({line({{-3.5, -3}, {-2, -5.5}, {2, -5.5}, {3.5, -3}, {0, 0}, {0, 1.5}}),
                        line({{0, 5}, {0, 5.2}})});
    case Bonus::Cancel:
        return fourfold(line({{0, 0}, {4.5, 4.5}}));
    case Bonus::Weak:
        return joined(circles({{0, 0}}, 5),
                      strokes({line({{1, -5}, {-1.5, -1}, {1.5, 1}, {-1, 5}})}));
    case Bonus::Frozen:
        return twofold({line({{0, -5.5}, {0, 5.5}}), line({{-5, -3}, {5, 3}})});
    case Bonus::Darkness:
        return strokes({line({{2, -5},
                              {-2, -4.5},
                              {-4.5, -2},
                              {-4.5, 2},
                              {-2, 4.5},
                              {2, 5},
                              {5, 2.5},
                              {1, 1.5},
                              {0, -2},
                              {2, -5}})});
    case Bonus::Chaos:
        return strokes({line({{-8, 2}, {-4, -4}, {-1, 5}, {3, -5}, {8, 2}})});
    case Bonus::Ghost:
        return twofold({line({{0, -5}, {3, -4}, {4.5, -1}, {4.5, 5}, {2.2, 3}, {0, 5}})});
    default:
        return {};
    }
}

QPainterPath frameOf(Worth worth)
{
    QPainterPath path;
    const QRectF inner = iconBox.adjusted(1, 1, -1, -1);
    if (worth != Worth::Bad) {
        const double radius = worth == Worth::Good ? inner.height() / 2 : 1.5;
        path.addRoundedRect(inner, radius, radius);
        return path;
    }
    path.addPolygon(icon::line({{-16, -9},
                                {16, -9},
                                {12.5, -4.5},
                                {16, 0},
                                {12.5, 4.5},
                                {16, 9},
                                {-16, 9},
                                {-12.5, 4.5},
                                {-16, 0},
                                {-12.5, -4.5}}));
    path.closeSubpath();
    return path;
}

} // namespace

QColor colourOf(Bonus bonus)
{
    const BonusKind &kind = *kindOf(bonus);
    if (kind.points > 0 || bonus == Bonus::GoldShower)
        return theme().highlight;
    if (kind.worth == Worth::Mixed)
        return theme().accent;
    return kind.worth == Worth::Good ? theme().good : theme().bad;
}

void BonusIcon::paint(QPainter &painter) const
{
    const QColor colour = colourOf(bonus);
    const SpriteKey key{"bonus", colour.rgb(), static_cast<int>(bonus)};
    drawSprite(painter, area, key, [&](QPainter &sprite, const QRectF &pixels) {
        const BonusKind &kind = *kindOf(bonus);
        const QColor ink = mixed(colour, theme().text, 0.5);
        sprite.translate(pixels.center());
        sprite.scale(pixels.width() / iconBox.width(), pixels.height() / iconBox.height());
        sprite.setPen(icon::pen(colour, 1.5));
        sprite.setBrush(mixed(theme().field, colour, 0.2));
        sprite.drawPath(frameOf(kind.worth));
        sprite.strokePath(symbolOf(bonus), icon::pen(ink, 1.6));
        if (kind.points > 0)
            Label{iconBox.adjusted(4, 0, -4, 0),
                  QString::number(kind.points),
                  {.size = 11, .bold = true},
                  ink,
                  Qt::AlignHCenter}
                .paint(sprite);
    });
}

} // namespace arcade::bricks
