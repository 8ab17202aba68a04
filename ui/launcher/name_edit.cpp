#include "ui/launcher/name_edit.h"

#include "ui/canvas/theme.h"
#include "ui/game_entry.h"
#include "ui/widgets/focus_ring.h"
#include "ui/widgets/metrics.h"

#include <QPainter>

namespace arcade {
namespace {

constexpr int textMargin = 4;

} // namespace

NameEdit::NameEdit(QWidget *parent) : QLineEdit(parent)
{
    setMaxLength(GameEntry::maxNameLength);
    setFrame(false);
    setTextMargins(textMargin, 0, textMargin, 0);
    connect(this, &QLineEdit::textChanged, this, &NameEdit::fitFont);
}

void NameEdit::fitFont()
{
    constexpr int smallest = 7;
    QFont fitting = emphasised(parentWidget()->font());
    while (fitting.pixelSize() > smallest
           && QFontMetrics(fitting).horizontalAdvance(text()) > width() - 4 * textMargin)
        fitting.setPixelSize(fitting.pixelSize() - 1);
    setFont(fitting);
}

void NameEdit::paintEvent(QPaintEvent *event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFocusRing(painter, *this, theme().controlRadius);
}

void NameEdit::resizeEvent(QResizeEvent * /*event*/)
{
    fitFont();
}

} // namespace arcade
