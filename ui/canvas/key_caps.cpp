#include "ui/canvas/key_caps.h"

#include "ui/canvas/label.h"
#include "ui/canvas/shapes.h"

#include <QPainter>

namespace arcade {
namespace {

constexpr double spacing = 5;
constexpr double padding = 7;

double capWidth(const Key &key)
{
    if (key.arrowDirection())
        return KeyCaps::usualHeight;
    const double text = Label{{}, key.label(), theme().keyCap}.naturalWidth();
    return std::max(KeyCaps::usualHeight, text + 2 * padding);
}

void paintArrow(QPainter &painter, QPointF centre, QPointF direction)
{
    const QPointF tip = centre + direction * 5.5;
    const QPointF across(direction.y(), direction.x());
    for (const QPointF back : {direction * 11, (direction + across) * 4, (direction - across) * 4})
        Line{{tip, tip - back}, theme().text, 1.8}.paint(painter);
}

} // namespace

double KeyCaps::naturalWidth() const
{
    double width = 0;
    for (const Key &key : keys)
        width += capWidth(key) + spacing;
    return std::max(0.0, width - spacing);
}

void KeyCaps::paint(QPainter &painter) const
{
    const double width = naturalWidth();
    const double scale = std::min(area.height() / usualHeight, area.width() / width);

    painter.save();
    painter.translate(alignedLeft(area, width * scale, alignment), area.center().y());
    painter.scale(scale, scale);
    QRectF cap(0, -usualHeight / 2, 0, usualHeight);
    for (const Key &key : keys) {
        cap.setWidth(capWidth(key));
        Box{cap, theme().raised, 5, mixed(theme().line, theme().muted, 0.2), 1}.paint(painter);
        if (const std::optional<QPoint> direction = key.arrowDirection())
            paintArrow(painter, cap.center(), *direction);
        else
            Label{cap, key.label(), theme().keyCap, theme().text, Qt::AlignHCenter}.paint(painter);
        cap.moveLeft(cap.right() + spacing);
    }
    painter.restore();
}

} // namespace arcade
