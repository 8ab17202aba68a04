#include "app/input/pad_router.h"

#include "app/input/play_input.h"
#include "app/lobby.h"
#include "ui/keys/pad_event.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace arcade {
namespace {

constexpr std::chrono::milliseconds mashingPause(600);

/// Up and down move between the widgets, so sideways has to change their values.
Qt::Key keyForArrow(QPoint direction, const QWidget &widget)
{
    const bool isForward = direction.x() + direction.y() > 0;
    const bool isList = widget.inherits("QAbstractItemView") || widget.inherits("QMenu");
    if (direction.y() != 0 && isList)
        return isForward ? Qt::Key_Down : Qt::Key_Up;
    if (direction.y() != 0 || (isList && widget.property("viewMode").toInt() == 0))
        return isForward ? Qt::Key_Tab : Qt::Key_Backtab;
    const bool isCombo = widget.inherits("QComboBox");
    if (isCombo || widget.inherits("QAbstractSpinBox"))
        return isForward == isCombo ? Qt::Key_Down : Qt::Key_Up;
    return isForward ? Qt::Key_Right : Qt::Key_Left;
}

/// The key that does to this widget what someone on the sofa means by the button.
Qt::Key keyFor(const Key &button, const QWidget &widget)
{
    if (const std::optional<QPoint> direction = button.arrowDirection())
        return keyForArrow(*direction, widget);
    const bool ignoresReturn = widget.inherits("QComboBox") || widget.inherits("QCheckBox");
    if (button == Key("PadA"))
        return ignoresReturn ? Qt::Key_Space : Qt::Key_Return;
    if (button == Key("PadStart"))
        return Qt::Key_Return;
    if (button == Key("PadY"))
        return Qt::Key_F2;
    return button == Key("PadB") ? Qt::Key_Escape : Qt::Key_unknown;
}

void type(Qt::Key key, QWidget *widget)
{
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        QApplication::postEvent(widget, new QKeyEvent(type, key, Qt::NoModifier));
}

} // namespace

PadRouter::PadRouter(PadRoster &roster, Lobby &lobby, PlayInput &play, Clock clock, QObject *parent)
    : QObject(parent),
      m_roster(roster),
      m_lobby(lobby),
      m_play(play),
      m_clock(std::move(clock)),
      m_gamepads(new Gamepads(this))
{
    connect(m_gamepads, &Gamepads::connected, this, [this](int pad) {
        m_roster.connected.append(pad);
        m_lobby.refresh();
    });
    connect(m_gamepads, &Gamepads::disconnected, this, [this](int pad) {
        m_roster.connected.removeAll(pad);
        m_play.losePad(pad);
        m_lobby.refresh();
    });
    connect(m_gamepads, &Gamepads::pressed, this, &PadRouter::press);
    connect(m_gamepads, &Gamepads::released, &play, &PlayInput::releasePad);
    connect(m_gamepads, &Gamepads::stickMoved, &play, &PlayInput::moveStick);
}

void PadRouter::press(int pad, const Key &button, bool isStick)
{
    // SDL reports in the background too, where no widget has the focus.
    QWidget *focus = QApplication::focusWidget();
    if (!focus)
        return;
    const bool isMashed = isMashing(button, m_play.hasFocus());
    if (m_play.hasFocus()) {
        m_play.pressPad(pad, button, isStick);
        return;
    }
    PadEvent offer(button);
    QApplication::sendEvent(focus, &offer);
    const bool joins =
        !offer.isAccepted() && !button.arrowDirection() && m_lobby.hasFocus() && m_lobby.join(pad);
    if (!offer.isAccepted() && !joins && !isMashed)
        type(keyFor(button, *focus), focus);
}

bool PadRouter::isMashing(const Key &button, bool isInPlay)
{
    const std::chrono::nanoseconds now = m_clock();
    if (button.pauses())
        m_lastMash.reset();
    const bool continues = m_lastMash && now - *m_lastMash < mashingPause;
    if ((isInPlay || continues) && !button.pauses())
        m_lastMash = now;
    return continues;
}

} // namespace arcade
