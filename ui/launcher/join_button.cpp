#include "ui/launcher/join_button.h"

#include "ui/canvas/key_caps.h"
#include "ui/canvas/shapes.h"
#include "ui/widgets/metrics.h"

#include <QPainter>

namespace arcade {

JoinButton::JoinButton(QWidget *parent) : QAbstractButton(parent)
{
    // Its key is its keyboard access.
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

void JoinButton::display(const Key &key, const QColor &colour)
{
    m_key = key;
    m_colour = colour;
    setToolTip(key.label());
    setAccessibleName(key.label());
    updateGeometry();
    update();
}

QSize JoinButton::sizeHint() const
{
    return {zoomed(*this, KeyCaps{{}, {m_key}}.naturalWidth()) + 1, zoomed(*this, 30)};
}

void JoinButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double zoom = zoomOf(*this);
    painter.scale(zoom, zoom);
    KeyCaps{{0, 0, width() / zoom, KeyCaps::usualHeight - 1}, {m_key}, Qt::AlignHCenter}.paint(
        painter);
    Box{{3, KeyCaps::usualHeight + 1, width() / zoom - 6, 3}, m_colour, 1.5}.paint(painter);
}

} // namespace arcade
