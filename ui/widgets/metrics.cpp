#include "ui/widgets/metrics.h"

namespace arcade {

QFont fontToFill(QSize size)
{
    const double zoom = std::max(0.8, std::min(size.width() / 1200.0, size.height() / 690.0));
    QFont font;
    font.setPixelSize(qRound(usualFontSize * zoom));
    return font;
}

QFont emphasised(QFont font, double factor)
{
    font.setBold(true);
    if (font.pixelSize() > 0)
        font.setPixelSize(qRound(font.pixelSize() * factor));
    return font;
}

double zoomOf(const QWidget &widget)
{
    const int size = widget.font().pixelSize();
    return size > 0 ? 1.0 * size / usualFontSize : 1;
}

int zoomed(const QWidget &widget, double length)
{
    return qRound(length * zoomOf(widget));
}

} // namespace arcade
