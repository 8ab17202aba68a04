#include "app/input/keyboard.h"

#include <QKeyEvent>
#include <QWidget>

namespace arcade {

Keyboard::Keyboard(QWidget &target)
{
    target.installEventFilter(this);
}

void Keyboard::reset()
{
    m_held.clear();
    m_doubtful.reset();
}

bool Keyboard::eventFilter(QObject * /*target*/, QEvent *event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        event->setAccepted(!mayBeShortcut(*static_cast<QKeyEvent *>(event)));
        return true;
    case QEvent::KeyPress:
        return press(*static_cast<QKeyEvent *>(event));
    case QEvent::KeyRelease:
        release(*static_cast<QKeyEvent *>(event));
        return true;
    case QEvent::FocusOut:
        Q_EMIT focusLost();
        return false;
    default:
        return false;
    }
}

void Keyboard::timerEvent(QTimerEvent * /*event*/)
{
    confirmRelease();
}

bool Keyboard::mayBeShortcut(const QKeyEvent &event) const
{
    const auto isPlayedWith = [this](const Key &key) {
        return m_held.contains(key) && findControl(m_gameControls, key) != nullptr;
    };
    if (event.modifiers() == Qt::ControlModifier)
        return !isPlayedWith(Key("ControlLeft")) && !isPlayedWith(Key("ControlRight"));
    return event.modifiers() == Qt::NoModifier && Key::of(event).isReserved();
}

bool Keyboard::press(const QKeyEvent &event)
{
    if (typesNonLatinLetter(event) && event.modifiers() == Qt::ControlModifier
        && mayBeShortcut(event))
        return false;

    const Key key = Key::of(event);
    if (m_doubtful && m_doubtful->key == key && m_doubtful->timestamp == event.timestamp()) {
        m_doubtful.reset();
        return true;
    }
    confirmRelease();
    if (!event.isAutoRepeat() && !key.isNull() && !m_held.contains(key)) {
        m_held.append(key);
        Q_EMIT pressed(key);
    }
    return true;
}

void Keyboard::release(const QKeyEvent &event)
{
    if (event.isAutoRepeat())
        return;
    confirmRelease();
    m_doubtful = Release{Key::of(event), event.timestamp()};
    // An event that the program made itself has no timestamp, and is no repeat.
    if (event.timestamp() == 0)
        confirmRelease();
    else
        m_doubtTimer.start(2, Qt::PreciseTimer, this);
}

void Keyboard::confirmRelease()
{
    m_doubtTimer.stop();
    const std::optional<Release> release = std::exchange(m_doubtful, std::nullopt);
    if (release && m_held.removeOne(release->key))
        Q_EMIT released(release->key);
}

} // namespace arcade
