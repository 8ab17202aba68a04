#pragma once

#include "core/bricks/kinds.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace arcade::bricks {

QColor colourOf(Bonus bonus);

/// The frame repeats what the colour says: round is good, spiked is bad, and square may be either.
struct BonusIcon
{
    QRectF area;
    Bonus bonus;

    QRectF bounds() const { return area; }
    void paint(QPainter &painter) const;
    bool operator==(const BonusIcon &) const = default;
};

} // namespace arcade::bricks
