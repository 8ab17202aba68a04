#include "app/play/input_queue.h"

namespace arcade {

bool InputQueue::setHeld(Buttons held)
{
    if (held == m_latest.held)
        return false;
    const bool presses = held.without(m_latest.held).any();
    m_latest.held = held;
    m_pending.push_back(m_latest);
    return presses;
}

Input InputQueue::take()
{
    const Input before = m_taken;
    for (; !m_pending.empty(); m_pending.pop_front()) {
        const Buttons pressed = m_pending.front().pressedSince(m_taken);
        // Released and pressed again: the rules must see a tick without it.
        if (pressed.without(before.held) != pressed)
            return m_taken;
        m_taken = m_pending.front();
        if (pressed.any()) {
            m_pending.pop_front();
            return m_taken;
        }
    }
    return m_taken = m_latest;
}

} // namespace arcade
