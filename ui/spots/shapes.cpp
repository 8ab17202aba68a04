#include "ui/spots/shapes.h"

#include "ui/canvas/label.h"
#include "ui/canvas/sprite.h"

#include <QPainter>

namespace arcade::spots {

void Decoy::paint(QPainter &painter) const
{
    drawSprite(painter, bounds(), {"decoy", colour.rgb()},
               [this](QPainter &sprite, const QRectF &pixels) {
                   const double side = pixels.width() * std::sqrt(0.5);
                   sprite.translate(pixels.center());
                   sprite.rotate(45);
                   sprite.setBrush(mixed(colour, theme().field, 0.25));
                   sprite.drawRoundedRect(squareAround({}, side / 2), side / 16, side / 16);
                   for (const QPointF arm : {QPointF(side / 4, 0), QPointF(0, side / 4)})
                       Line{{-arm, arm}, theme().field, side / 9}.paint(sprite);
               });
}

void ValueTag::paint(QPainter &painter) const
{
    drawSprite(painter, bounds(), {.kind = "value", .text = text},
               [this](QPainter &sprite, const QRectF &pixels) {
                   centreOn(sprite, pixels, reach);
                   Label{squareAround({}, reach), text, theme().name, theme().field,
                         Qt::AlignHCenter}
                       .paint(sprite);
               });
}

void Crosshair::paint(QPainter &painter) const
{
    const SpriteKey key{"crosshair", colour.rgb(), percentLoaded};
    drawSprite(painter, bounds(), key, [this](QPainter &sprite, const QRectF &pixels) {
        centreOn(sprite, pixels, reach);
        // The dark rim keeps it visible over a spot of its own colour.
        Ring{{}, 14, theme().field, 5}.paint(sprite);
        Arc{{}, 14, percentLoaded / 100.0, colour}.paint(sprite);
        for (const QPointF arm : {QPointF(reach - 1, 0), QPointF(0, reach - 1)})
            Line{{-arm, arm}, colour, 2}.paint(sprite);
    });
}

} // namespace arcade::spots
