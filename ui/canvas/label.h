#pragma once

#include "ui/canvas/theme.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace arcade {

/// One line of plain text, centred vertically. It shrinks rather than leave its area.
struct Label
{
    QRectF area;
    QString text;
    TextStyle style;
    QColor colour = theme().text;
    Qt::AlignmentFlag alignment = Qt::AlignLeft;

    /// The width at full size.
    double naturalWidth() const;

    QRectF bounds() const { return area; }
    void paint(QPainter &painter) const;
    bool operator==(const Label &) const = default;
};

/// The left edge of something `width` wide, aligned within `area`.
double alignedLeft(const QRectF &area, double width, Qt::AlignmentFlag alignment);

} // namespace arcade
