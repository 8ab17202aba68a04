#include "ui/widgets/quiet_combo_box.h"

#include "ui/canvas/label.h"
#include "ui/canvas/shapes.h"
#include "ui/widgets/focus_ring.h"
#include "ui/widgets/metrics.h"

#include <QPainter>

namespace arcade {

QuietComboBox::QuietComboBox(QWidget *parent) : QComboBox(parent)
{
    setAttribute(Qt::WA_Hover);
}

void QuietComboBox::display(const QStringList &texts, int current)
{
    clear();
    addItems(texts);
    setCurrentIndex(current);
}

void QuietComboBox::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFocusRing(painter, *this, theme().controlRadius);

    const double zoom = zoomOf(*this);
    painter.scale(zoom, zoom);
    const QColor colour = underMouse() ? theme().text : theme().muted;
    const Label label{
        {8, 0, width() / zoom - 30, height() / zoom}, currentText(), theme().note, colour};
    label.paint(painter);
    const QPointF tip(19 + std::min(label.naturalWidth(), label.area.width()),
                      label.area.center().y() + 2);
    for (const double side : {-4, 4})
        Line{{tip, tip + QPointF(side, -4)}, colour, 1.5}.paint(painter);
}

} // namespace arcade
