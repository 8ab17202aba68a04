#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace arcade {

/// The dot that stands for a seat or a colour. In a theme with marks, each of eight has a shape of
/// its own.
struct Mark
{
    QPointF centre;
    double radius = 0;
    QColor colour;
    int index = 0;

    QRectF bounds() const;
    void paint(QPainter &painter) const;
    bool operator==(const Mark &) const = default;
};

} // namespace arcade
