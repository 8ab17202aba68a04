#include "ui/play/pause_overlay.h"

#include "ui/keys/key.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/panel.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace arcade {

PauseOverlay::PauseOverlay(QWidget *parent)
    : Overlay(parent),
      m_resume(new FlatButton(FlatButton::Look::Primary, u"resume"_s, &plate())),
      m_restart(new FlatButton(FlatButton::Look::Plain, u"restart"_s, &plate())),
      m_leave(new FlatButton(FlatButton::Look::Plain, u"leave"_s, &plate()))
{
    for (FlatButton *button : {m_resume, m_restart, m_leave})
        plate().contents().addWidget(button);
    setFocusProxy(m_resume);
    connect(m_resume, &FlatButton::clicked, this, &PauseOverlay::resumeRequested);
    connect(m_restart, &FlatButton::clicked, this, &Overlay::restartRequested);
    connect(m_leave, &FlatButton::clicked, this, &Overlay::leaveRequested);
    retranslate();
}

void PauseOverlay::retranslate()
{
    heading().setText(tr("Paused"));
    m_resume->setText(tr("Resume"));
    m_restart->setText(tr("Restart"));
    m_leave->setText(tr("Leave"));
}

void PauseOverlay::keyPressEvent(QKeyEvent *event)
{
    if (Key::of(*event).pauses() && !event->isAutoRepeat())
        Q_EMIT resumeRequested();
    else
        event->ignore();
}

} // namespace arcade
