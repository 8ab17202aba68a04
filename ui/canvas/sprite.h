#pragma once

#include <QPixmap>
#include <QRectF>

#include <functional>

namespace arcade {

/// `area`, with its edges moved to the nearest device pixels so that they paint sharply.
QRectF snapped(const QPainter &painter, const QRectF &area);

/// Copies `pixmap` pixel for pixel, with its top left corner as near to `corner` as that allows.
void drawUnscaled(QPainter &painter, QPointF corner, const QPixmap &pixmap);

/// Fills `area` from a cache at device resolution. `draw` paints a missing picture into the pixel
/// rectangle it is given, and `key` must name everything but the size that the picture depends on.
void drawSprite(QPainter &painter, const QRectF &area, const QString &key,
                const std::function<void(QPainter &, const QRectF &)> &draw);

/// Lets a sprite be drawn around the origin, in units of which `reach` lead to its edge.
void centreOn(QPainter &sprite, const QRectF &pixels, double reach);

} // namespace arcade
