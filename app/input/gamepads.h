#pragma once

#include "app/devices/driver.h"
#include "core/engine/input.h"
#include "ui/keys/key.h"

#include <QMap>
#include <QSet>
#include <QTimer>

namespace arcade {

/// The gamepads that are plugged in. Each has the lowest number that was free when it came, so one
/// that returns has its number back.
class Gamepads : public QObject
{
    Q_OBJECT

public:
    explicit Gamepads(QObject *parent);

    /// Reports what has happened since the last time. A timer calls it too.
    void poll();
    /// While play runs, pads are asked more often.
    void setEager(bool isEager) { m_isEager = isEager; }

Q_SIGNALS:
    void connected(int pad);
    void disconnected(int pad);
    /// The left stick also presses the direction buttons, and says so.
    void pressed(int pad, const arcade::Key &button, bool isStick);
    void released(int pad, const arcade::Key &button);
    void stickMoved(int pad, arcade::Stick stick);

private:
    struct Pad
    {
        int number = 0;
        Stick stick{};
        /// The names of the buttons that its axes hold down.
        QSet<const char *> tilted{};
    };

    void follow(int device, PadReport::Plug plug);
    void follow(int device, PadReport::Press press);
    void follow(int device, PadReport::Tilt tilt);
    void announce(int pad, PadReport::Press press, bool isStick);

    std::unique_ptr<PadPort> m_port;
    QMap<int, Pad> m_pads;
    QTimer m_timer;
    bool m_isEager = false;
};

} // namespace arcade
