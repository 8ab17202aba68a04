#pragma once

#include "core/bricks/wall.h"

#include <QRectF>

class QPainter;

namespace arcade::bricks {

/// A brick. Each nature has a mark of its own, so colour alone decides nothing.
struct BrickTile
{
    QRectF area;
    Brick brick;

    QRectF bounds() const { return area; }
    void paint(QPainter &painter) const;
    bool operator==(const BrickTile &) const = default;
};

} // namespace arcade::bricks
