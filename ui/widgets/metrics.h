#pragma once

#include <QFont>
#include <QWidget>

/// The launcher and the overlays grow with the window. They do it by setting their font, and
/// every widget inside takes its measures from that.
namespace arcade {

inline constexpr int usualFontSize = 16;

/// The font for a screen that fills `size`.
QFont fontToFill(QSize size);
/// `font`, made bold and scaled.
QFont emphasised(QFont font, double factor = 1);

/// How much larger than usual the widget is drawn.
double zoomOf(const QWidget &widget);
/// A length at the usual size, in the widget's pixels.
int zoomed(const QWidget &widget, double length);

} // namespace arcade
