#include "ui/canvas/canvas.h"

#include <QMouseEvent>

namespace arcade {

Canvas::Canvas(QWidget *parent)
    : QWidget(parent), m_surface(createSurface(m_renderer, m_compositor, this))
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(tr("Playing field"));
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void Canvas::setRenderer(Renderer renderer)
{
    if (std::exchange(m_renderer, renderer) == renderer)
        return;
    delete std::exchange(m_surface, createSurface(renderer, m_compositor, this));
    m_surface->resize(size());
    m_surface->show();
}

void Canvas::setStage(std::unique_ptr<Stage> stage)
{
    // The old scene may refer to the old view.
    m_compositor.forget();
    m_stage = std::move(stage);
}

void Canvas::present(const Frame &frame)
{
    if (!m_stage || !isVisible())
        return;
    if (!m_compositor.scene().viewport.size.isEmpty() && m_stage->looksAsBefore(frame))
        return;
    const QRegion stale = m_compositor.present(m_stage->compose(frame, size(), devicePixelRatio()));
    if (!stale.isEmpty())
        m_surface->update(stale);
}

bool Canvas::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::Resize:
    case QEvent::Show:
    case QEvent::LanguageChange:
    case QEvent::ScreenChangeInternal:
        setAccessibleName(tr("Playing field"));
        m_surface->resize(size());
        m_compositor.forget();
        Q_EMIT frameNeeded();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    if (m_stage)
        Q_EMIT pointerMoved(m_stage->toField(event->position()));
}

void Canvas::leaveEvent(QEvent * /*event*/)
{
    // Not a grab, which would also take the pointer from the window manager's own shortcuts.
    const QPoint place = mapFromGlobal(QCursor::pos());
    if (m_holdsPointer && !rect().contains(place))
        QCursor::setPos(mapToGlobal(
            QPoint(qBound(8, place.x(), width() - 9), qBound(8, place.y(), height() - 9))));
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    // A touch arrives as a press without a move before it.
    mouseMoveEvent(event);
    Q_EMIT buttonPressed(Key::of(event->button()));
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    Q_EMIT buttonReleased(Key::of(event->button()));
}

} // namespace arcade
