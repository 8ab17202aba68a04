#include "ui/widgets/focus_ring.h"

#include "ui/canvas/shapes.h"
#include "ui/canvas/theme.h"

#include <QWidget>

namespace arcade {

void paintFocusRing(QPainter &painter, const QWidget &widget, double radius)
{
    if (widget.hasFocus())
        Box{widget.rect(), Qt::transparent, radius - 1, theme().text, 2}.paint(painter);
}

} // namespace arcade
