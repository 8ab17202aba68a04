#include "ui/bricks/editor/easel.h"

#include "ui/canvas/shapes.h"
#include "ui/canvas/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace arcade::bricks {

Easel::Easel(QWidget *parent) : QWidget(parent)
{
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::ClickFocus);
}

void Easel::setLevel(const Level &level)
{
    m_level = level;
    update();
}

LevelPicture Easel::picture() const
{
    const QSizeF fitted = LevelPicture::shape.scaled(size(), Qt::KeepAspectRatio);
    return {{QPointF((width() - fitted.width()) / 2, 0), fitted}, m_level, true};
}

void Easel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    picture().paint(painter);
    if (m_hovered)
        Box{picture().cellArea(*m_hovered), Qt::transparent, 3, theme().text}.paint(painter);
}

void Easel::mousePressEvent(QMouseEvent *event)
{
    Q_EMIT strokeBegan();
    m_lastPoint = event->position();
    mouseMoveEvent(event);
}

void Easel::mouseMoveEvent(QMouseEvent *event)
{
    // A quick hand passes several cells between two events.
    const QLineF way(std::exchange(m_lastPoint, event->position()), event->position());
    const int steps = static_cast<int>(way.length() / 4) + 1;
    for (int step = 1; step <= steps && event->buttons() != Qt::NoButton; ++step) {
        if (const std::optional<int> cell = cellAt(way.pointAt(1.0 * step / steps)))
            Q_EMIT touched(*cell, event->buttons().testFlag(Qt::RightButton));
    }
    if (std::exchange(m_hovered, cellAt(event->position())) != m_hovered)
        update();
}

void Easel::leaveEvent(QEvent * /*event*/)
{
    m_hovered.reset();
    update();
}

std::optional<int> Easel::cellAt(QPointF point) const
{
    const QRectF first = picture().cellArea(0);
    const int column = qFloor((point.x() - first.left()) / first.width());
    const int row = qFloor((point.y() - first.top()) / first.height());
    if (column < 0 || column >= Level::columns || row < 0 || row >= Level::rows)
        return std::nullopt;
    return row * Level::columns + column;
}

} // namespace arcade::bricks
