#pragma once

class QPainter;
class QWidget;

namespace arcade {

/// Draws the ring that shows where the keyboard is, just inside the widget's edge.
void paintFocusRing(QPainter &painter, const QWidget &widget, double radius);

} // namespace arcade
