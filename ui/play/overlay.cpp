#include "ui/play/overlay.h"

#include "ui/canvas/theme.h"
#include "ui/widgets/metrics.h"
#include "ui/widgets/panel.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace arcade {

Overlay::Overlay(QWidget *parent)
    : QWidget(parent), m_plate(new Panel(this)), m_heading(m_plate->createLabel())
{
    // A click on the dimmed field must reach neither the game nor take the keys from the choices.
    setAttribute(Qt::WA_NoMousePropagation);
    setFocusPolicy(Qt::ClickFocus);
    setCursor(Qt::ArrowCursor);
    m_heading->setObjectName(u"heading"_s);
    m_heading->setAlignment(Qt::AlignCenter);
    m_heading->setWordWrap(true);
    m_plate->contents().addWidget(m_heading);

    auto *centred = new QGridLayout(this);
    centred->addWidget(m_plate, 1, 1);
    for (const int outer : {0, 2}) {
        centred->setRowStretch(outer, 1);
        centred->setColumnStretch(outer, 1);
    }
    hide();
}

void Overlay::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), withOpacity(mixed(theme().window, Qt::black, 0.35), 0.72));
}

void Overlay::resizeEvent(QResizeEvent * /*event*/)
{
    setFont(fontToFill(size()));
    m_heading->setFont(emphasised(font(), 1.75));
    m_heading->setMargin(zoomed(*this, 6));
    m_heading->setMinimumWidth(zoomed(*this, 300));
}

void Overlay::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

} // namespace arcade
