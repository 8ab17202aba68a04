#include "ui/canvas/key_caps.h"

#include "ui/canvas/label.h"
#include "ui/canvas/shapes.h"

#include <QPainter>

namespace arcade {
namespace {

constexpr double capSpacing = 5;
constexpr double capPadding = 7;
/// The mouse, and the stroke that says "or".
constexpr double pointerWidth = 38;

double capWidth(const Key &key)
{
    if (key.arrowDirection() || key.mouseButton() != Qt::NoButton)
        return KeyCaps::usualHeight;
    const double text = Label{{}, key.label(), theme().keyCap}.naturalWidth();
    return std::max(KeyCaps::usualHeight, text + 2 * capPadding);
}

void paintArrow(QPainter &painter, QPointF centre, QPointF direction, const QColor &ink)
{
    const QPointF tip = centre + direction * 5.5;
    const QPointF across(direction.y(), direction.x());
    for (const QPointF back : {direction * 11, (direction + across) * 4, (direction - across) * 4})
        Line{{tip, tip - back}, ink, 1.8}.paint(painter);
}

void paintMouse(QPainter &painter, QPointF centre, Qt::MouseButton pressed)
{
    const QRectF body(centre - QPointF(7, 9.5), QSizeF(14, 19));
    painter.setPen(QPen(theme().text, 1.4));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(body, 6.5, 6.5);
    painter.drawLine(QLineF(body.left(), centre.y() - 1, body.right(), centre.y() - 1));
    painter.drawLine(QLineF(centre.x(), body.top(), centre.x(), centre.y() - 1));
    if (pressed == Qt::NoButton)
        return;
    const int side = (pressed == Qt::RightButton ? 1 : 0) - (pressed == Qt::LeftButton ? 1 : 0);
    Dot{centre + QPointF(3.2 * side, -4.6), 3.6, theme().text}.paint(painter);
}

} // namespace

void paintKeyCap(QPainter &painter, const QRectF &cap, const Key &key, bool isLit)
{
    // A gamepad's buttons are round.
    const QColor ink = isLit ? theme().field : theme().text;
    Box{cap, isLit ? theme().good : theme().raised, key.isOnPad() ? cap.height() / 2 : 5,
        mixed(theme().line, theme().muted, 0.2), 1}
        .paint(painter);
    if (const std::optional<QPoint> direction = key.arrowDirection())
        paintArrow(painter, cap.center(), *direction, ink);
    else if (key.mouseButton() != Qt::NoButton)
        paintMouse(painter, cap.center(), key.mouseButton());
    else
        Label{cap.adjusted(2, 0, -2, 0), key.label(), theme().keyCap, ink, Qt::AlignHCenter}.paint(
            painter);
}

double KeyCaps::naturalWidth() const
{
    double width = withPointer ? pointerWidth : 0;
    for (const Key &key : keys)
        width += capWidth(key) + capSpacing;
    return std::max(0.0, width - capSpacing);
}

void KeyCaps::paint(QPainter &painter) const
{
    const double width = naturalWidth();
    const double scale = std::min(area.height() / usualHeight, area.width() / width);

    painter.save();
    painter.translate(alignedLeft(area, width * scale, alignment), area.center().y());
    painter.scale(scale, scale);
    QRectF cap(withPointer ? pointerWidth : 0, -usualHeight / 2, 0, usualHeight);
    if (withPointer) {
        paintMouse(painter, {9, 0}, Qt::NoButton);
        Line{{24, 7, 30, -7}, theme().muted, 1.4}.paint(painter);
    }
    for (const Key &key : keys) {
        cap.setWidth(capWidth(key));
        paintKeyCap(painter, cap, key);
        cap.moveLeft(cap.right() + capSpacing);
    }
    painter.restore();
}

} // namespace arcade
