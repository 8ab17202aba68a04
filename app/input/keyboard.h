#pragma once

#include "ui/keys/controls.h"

#include <QBasicTimer>
#include <QObject>

class QWidget;

namespace arcade {

/// Reports what fingers do on the keyboard while a widget has the focus: one press and one release
/// for each key, without the system's auto-repeat. It keeps those keys from menus and Tab order.
class Keyboard : public QObject
{
    Q_OBJECT

public:
    explicit Keyboard(QWidget &target);

    /// A Ctrl key that one of these uses starts no shortcut.
    void setGameControls(const Controls &controls) { m_gameControls = controls; }
    /// Releases what is held without reporting it.
    void reset();

Q_SIGNALS:
    void pressed(const arcade::Key &key);
    void released(const arcade::Key &key);
    /// Releases go unreported from here on.
    void focusLost();

protected:
    bool eventFilter(QObject *target, QEvent *event) override;
    void timerEvent(QTimerEvent *event) override;

private:
    struct Release
    {
        Key key;
        quint64 timestamp;
    };

    bool mayBeShortcut(const QKeyEvent &event) const;
    /// Returns false for a shortcut that Qt could not recognise, which is left to the window.
    bool press(const QKeyEvent &event);
    void release(const QKeyEvent &event);
    void confirmRelease();

    QList<Key> m_held;
    Controls m_gameControls;
    /// X11 repeats a key as a release and a press of equal timestamp, and Qt sometimes fails to
    /// flag the pair. So a release counts only once no such press has followed.
    std::optional<Release> m_doubtful;
    QBasicTimer m_doubtTimer;
};

} // namespace arcade
