#pragma once

#include "core/engine/input.h"

#include <deque>

namespace arcade {

/// Hands one seat's presses and releases to the ticks in order. A tick takes at most one press,
/// so the order of quick presses counts, and a tap shorter than a tick is never lost.
class InputQueue
{
public:
    Buttons held() const { return m_latest.held; }
    /// Returns whether this presses a button that was not held.
    bool setHeld(Buttons held);
    void setPointer(Point pointer) { m_latest.pointer = pointer; }

    void setStick(Stick stick) { m_latest.stick = stick; }

    bool isEmpty() const { return m_pending.empty(); }

    /// The input for the next tick.
    Input take();
    /// Forgets taps, and keeps what is still held.
    void skipToLatest() { m_pending.clear(); }

private:
    std::deque<Input> m_pending;
    Input m_latest;
    Input m_taken;
};

} // namespace arcade
