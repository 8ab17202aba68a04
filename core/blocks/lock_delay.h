#pragma once

#include "core/engine/ticks.h"

namespace arcade::blocks {

/// How long one piece may still be moved after it has landed.
class LockDelay
{
public:
    static constexpr Ticks length = Frames(30);
    static constexpr int resetAllowance = 15;

    /// After a shift or a turn.
    void reset()
    {
        m_rested = {};
        m_resets += m_hasLanded ? 1 : 0;
    }

    /// Once a tick. Returns whether the piece locks.
    bool tick(int bottomRow, bool isGrounded)
    {
        if (bottomRow > m_lowestRow) {
            *this = {};
            m_lowestRow = bottomRow;
        }
        if (!isGrounded)
            return false;
        m_hasLanded = true;
        return m_rested++ == length || m_resets >= resetAllowance;
    }

    /// From 0 to 1.
    double shareUsed() const { return toSeconds(m_rested) / toSeconds(length); }

    bool operator==(const LockDelay &) const = default;

private:
    Ticks m_rested{};
    int m_resets = 0;
    int m_lowestRow = 0;
    bool m_hasLanded = false;
};

} // namespace arcade::blocks
