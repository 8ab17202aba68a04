#include "ui/bricks/level_picture.h"

#include "ui/bricks/bonus_icon.h"
#include "ui/bricks/brick_tile.h"
#include "ui/canvas/shapes.h"
#include "ui/canvas/theme.h"

namespace arcade::bricks {

QRectF LevelPicture::cellArea(int cell) const
{
    const QSizeF size(area.width() / Level::columns, area.height() / Level::rows);
    const auto [row, column] = std::div(cell, Level::columns);
    return {area.topLeft() + QPointF(column * size.width(), row * size.height()), size};
}

void LevelPicture::paint(QPainter &painter) const
{
    Box{area, theme().field}.paint(painter);
    for (int cell = 0; cell < Level::cellCount; ++cell) {
        const QRectF place = cellArea(cell);
        const BrickKind *kind = brickWith(level.bricks[cell]);
        if (kind != nullptr && (showsSecrets || Brick::of(*kind).isVisible()))
            BrickTile{place, Brick::of(*kind)}.paint(painter);
        if (!showsSecrets)
            continue;
        if (const auto bonus = Bonus{level.bonuses[cell]}; bonus != Bonus::None) {
            const double inset = place.height() / 9;
            BonusIcon{place.adjusted(3 * inset, inset, -3 * inset, -inset), bonus}.paint(painter);
        } else if (!kind) {
            Dot{place.center(), 1.2, theme().line}.paint(painter);
        }
    }
}

} // namespace arcade::bricks
