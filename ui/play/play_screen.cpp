#include "ui/play/play_screen.h"

#include "ui/canvas/canvas.h"
#include "ui/play/end_overlay.h"
#include "ui/play/pause_overlay.h"

#include <QKeyEvent>

namespace arcade {

PlayScreen::PlayScreen(QWidget *parent)
    : QWidget(parent),
      m_canvas(new Canvas(this)),
      m_pauseOverlay(new PauseOverlay(this)),
      m_endOverlay(new EndOverlay(this))
{}

void PlayScreen::showOverlay(Overlay *overlay)
{
    if (overlay)
        overlay->show();
    m_canvas->setFocusPolicy(overlay ? Qt::NoFocus : Qt::StrongFocus);
    // Before anything is hidden, or Qt would pass the focus on by itself.
    (overlay ? static_cast<QWidget *>(overlay) : m_canvas)->setFocus();
    m_pauseOverlay->setVisible(overlay == m_pauseOverlay);
    m_endOverlay->setVisible(overlay == m_endOverlay);
}

void PlayScreen::keyPressEvent(QKeyEvent *event)
{
    event->ignore();
    if (!event->isAutoRepeat() && !event->modifiers().testFlag(Qt::ControlModifier))
        Q_EMIT keyPassedOn(Key::of(*event));
}

void PlayScreen::resizeEvent(QResizeEvent * /*event*/)
{
    for (QWidget *layer : findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        layer->resize(size());
}

} // namespace arcade
