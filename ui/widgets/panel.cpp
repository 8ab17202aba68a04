#include "ui/widgets/panel.h"

#include "ui/canvas/shapes.h"
#include "ui/canvas/theme.h"
#include "ui/widgets/metrics.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>

namespace arcade {

Panel::Panel(QWidget *parent) : QWidget(parent), m_contents(new QVBoxLayout(this)) {}

QLabel *Panel::createLabel(QPalette::ColorRole colour)
{
    auto *label = new QLabel(this);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(colour);
    return label;
}

void Panel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    Box{rect(), theme().panel, theme().panelRadius * zoomOf(*this)}.paint(painter);
}

void Panel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange) {
        const int side = zoomed(*this, 22);
        const int end = zoomed(*this, 16);
        m_contents->setContentsMargins(side, end, side, end);
        m_contents->setSpacing(zoomed(*this, 9));
    }
    QWidget::changeEvent(event);
}

} // namespace arcade
