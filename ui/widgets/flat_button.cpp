#include "ui/widgets/flat_button.h"

#include "ui/canvas/shapes.h"
#include "ui/canvas/theme.h"
#include "ui/keys/key.h"
#include "ui/widgets/focus_ring.h"
#include "ui/widgets/metrics.h"

#include <QKeyEvent>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace arcade {

FlatButton::FlatButton(Look look, const QString &objectName, QWidget *parent)
    : QPushButton(parent), m_look(look)
{
    setObjectName(objectName);
    setAttribute(Qt::WA_Hover);
    setCheckable(look == Look::Choice);
}

void FlatButton::setKeyHint(const QString &hint)
{
    m_keyHint = hint;
    updateGeometry();
}

QSize FlatButton::sizeHint() const
{
    const bool isLarge = m_look == Look::Primary || m_look == Look::Plain;
    const int height = zoomed(*this, isLarge ? 46 : 34);
    if (m_look == Look::Remove)
        return {height, height};
    const int width =
        QFontMetrics(captionFont()).horizontalAdvance(caption()) + zoomed(*this, isLarge ? 46 : 19);
    return {std::max(width, m_look == Look::Primary ? zoomed(*this, 190) : 0), height};
}

void FlatButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double radius =
        m_look == Look::Choice ? height() / 2.0 : zoomed(*this, theme().controlRadius);
    const QColor ground = underMouse() || isDown() ? mixed(fill(), theme().text, 0.12) : fill();
    Box{rect(), ground, radius, m_look == Look::Quiet ? theme().line : Qt::transparent}.paint(
        painter);
    paintFocusRing(painter, *this, radius);

    if (m_look == Look::Remove) {
        const QRectF cross = squareAround(QRectF(rect()).center(), zoomed(*this, 4));
        Line{{cross.topLeft(), cross.bottomRight()}, theme().muted, 1.5}.paint(painter);
        Line{{cross.topRight(), cross.bottomLeft()}, theme().muted, 1.5}.paint(painter);
        return;
    }
    const QColor ink = m_look == Look::Quiet ? theme().muted : theme().text;
    painter.setPen(m_look == Look::Primary || isChecked() ? theme().field : ink);
    painter.setFont(captionFont());
    painter.drawText(rect(), Qt::AlignCenter, caption());
}

void FlatButton::keyPressEvent(QKeyEvent *event)
{
    if (isEnterKey(*event) && m_look != Look::Choice)
        click();
    else
        QPushButton::keyPressEvent(event);
}

QString FlatButton::caption() const
{
    return m_keyHint.isEmpty() ? text() : u"%1 (%2)"_s.arg(text(), m_keyHint);
}

QFont FlatButton::captionFont() const
{
    return m_look == Look::Quiet || m_look == Look::Choice ? font() : emphasised(font());
}

QColor FlatButton::fill() const
{
    switch (m_look) {
    case Look::Primary:
        return theme().good;
    case Look::Plain:
    case Look::Choice:
        return isChecked() ? theme().accent : theme().raised;
    case Look::Quiet:
        return theme().panel;
    case Look::Remove:
        return theme().window;
    }
    Q_UNREACHABLE();
}

} // namespace arcade
