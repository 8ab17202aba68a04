#pragma once

#include "core/engine/input.h"
#include "ui/keys/key.h"

namespace arcade {

/// The gamepads that are plugged in. Each has the lowest number that was free when it came, so one
/// that returns has its number back.
class Gamepads : public QObject
{
    Q_OBJECT

public:
    /// Without SDL, one that never finds a pad.
    static Gamepads *create(QObject *parent);

    using QObject::QObject;

    /// Reports what has happened since the last time. A timer calls it too.
    virtual void poll() {}
    /// While play runs, pads are asked more often.
    virtual void setEager(bool /*isEager*/) {}

Q_SIGNALS:
    void connected(int pad);
    void disconnected(int pad);
    /// The left stick also presses the direction buttons, and says so.
    void pressed(int pad, const arcade::Key &button, bool isStick);
    void released(int pad, const arcade::Key &button);
    void stickMoved(int pad, arcade::Stick stick);
};

} // namespace arcade
