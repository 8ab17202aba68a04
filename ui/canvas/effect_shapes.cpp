#include "ui/canvas/effect_shapes.h"

#include "ui/canvas/label.h"
#include "ui/canvas/sprite.h"

#include <QPainter>

namespace arcade {

void Sparks::paint(QPainter &painter) const
{
    // The golden angle scatters them evenly without looking regular.
    for (int spark = 0; spark < count; ++spark) {
        const double share = 0.35 + 0.65 * (spark * 7 % count) / count;
        const QLineF flight =
            QLineF::fromPolar(reach * share * easedOut(progress), centre.x() + spark * 137.5);
        Dot{centre + flight.p2(), largest * (1 - progress * share),
            withOpacity(colour, 2 * (1 - progress))}
            .paint(painter);
    }
}

void Afterimage::paint(QPainter &painter) const
{
    drawSprite(painter, bounds(), {"afterimage", colour.rgba()},
               [this](QPainter &sprite, const QRectF &pixels) {
                   sprite.setBrush(colour);
                   sprite.drawEllipse(pixels);
               });
}

void Streak::paint(QPainter &painter) const
{
    QLinearGradient fade(area.topLeft(), area.bottomLeft());
    fade.setStops({{0, withOpacity(colour, 0)}, {1, colour}});
    painter.fillRect(snapped(painter, area), fade);
}

void FadingText::paint(QPainter &painter) const
{
    painter.setOpacity(opacity);
    drawSprite(painter, area, {.kind = "text", .colour = colour.rgb(), .text = text},
               [this](QPainter &sprite, const QRectF &pixels) {
                   sprite.scale(pixels.width() / area.width(), pixels.height() / area.height());
                   const QRectF line = grown({{}, area.size()}, -2);
                   for (const QPointF offset : {QPointF(-1, -1), {1, -1}, {-1, 1}, {1, 1}})
                       Label{line.translated(offset), text, theme().name, theme().field,
                             Qt::AlignHCenter}
                           .paint(sprite);
                   Label{line, text, theme().name, colour, Qt::AlignHCenter}.paint(sprite);
               });
    painter.setOpacity(1);
}

} // namespace arcade
