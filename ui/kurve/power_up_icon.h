#pragma once

#include "core/kurve/power_up.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace arcade::kurve {

/// Green acts on the collector, red on the opponents and blue on everyone.
QColor colourOf(PowerUp kind);

/// The frame repeats what the colour says: a circle, a square or a hexagon.
struct PowerUpIcon
{
    QPointF centre;
    double radius = 0;
    PowerUp kind;

    QRectF bounds() const;
    void paint(QPainter &painter) const;
    bool operator==(const PowerUpIcon &) const = default;
};

} // namespace arcade::kurve
