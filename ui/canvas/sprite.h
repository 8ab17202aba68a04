#pragma once

#include <QImage>
#include <QRectF>

#include <functional>
#include <string_view>

namespace arcade {

/// `area`, with its edges moved to the nearest device pixels so that they paint sharply.
QRectF snapped(const QPainter &painter, const QRectF &area);

/// Copies `image` pixel for pixel, with its top left corner as near to `corner` as that allows.
void drawUnscaled(QPainter &painter, QPointF corner, const QImage &image);

/// All that a cached picture depends on, apart from its size and the theme.
struct SpriteKey
{
    std::string_view kind;
    QRgb colour = 0;
    int variant = 0;
    QString text{};

    bool operator==(const SpriteKey &) const = default;
};

/// Fills `area` from a cache at device resolution. `draw` paints a missing picture into the pixel
/// rectangle it is given.
void drawSprite(QPainter &painter, const QRectF &area, const SpriteKey &key,
                const std::function<void(QPainter &, const QRectF &)> &draw);

/// Lets a sprite be drawn around the origin, in units of which `reach` lead to its edge.
void centreOn(QPainter &sprite, const QRectF &pixels, double reach);

} // namespace arcade
