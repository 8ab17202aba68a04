#pragma once

#include "core/blocks/rules.h"
#include "core/engine/input.h"

namespace arcade::blocks {

/// What a seat asks of its piece in one tick.
struct Moves
{
    bool drops = false;
    bool holds = false;
    /// Anticlockwise: -1, 1, or 2 for a half turn.
    int turns = 0;
    /// To the right.
    int shifts = 0;
    /// How many times faster than by gravity it falls.
    int fallFactor = 1;
    bool beginsSoftDrop = false;
    int keysPressed = 0;

    bool operator==(const Moves &) const = default;
};

/// Turns buttons into moves. It knows nothing of pieces, so a repeat's charge outlasts them.
class Keys
{
public:
    Keys(const Handling &handling, bool isModern) : m_handling(handling), m_isModern(isModern) {}

    /// Without a piece, holds, turns and taps are kept briefly, and come with the next call that
    /// has one.
    Moves read(const Input &input, bool hasPiece);

    bool areAllUp() const { return !m_lastInput.held.any(); }

    bool operator==(const Keys &) const = default;

private:
    int repeatedShifts(Buttons held, int tap);

    Handling m_handling;
    bool m_isModern;
    Input m_lastInput;
    int m_direction = 0;
    FineTime m_untilRepeat{};
    Moves m_early;
    Countdown m_earlyIsFresh;
};

} // namespace arcade::blocks
