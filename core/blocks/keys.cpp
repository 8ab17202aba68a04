#include "core/blocks/keys.h"

#include "core/blocks/grid.h"

#include <utility>

namespace arcade::blocks {
namespace {

constexpr Ticks earlyPressLifetime = Frames(15);
constexpr Buttons unused{Button::Up, Button::Proceed};

} // namespace

Moves Keys::read(const Input &input, bool hasPiece)
{
    const Input now{input.held.without(unused).without(m_isModern ? Buttons{} : modernButtons)};
    const Buttons pressed = now.pressedSince(std::exchange(m_lastInput, now));
    const int tap = pressed.axis(Button::Left, Button::Right);
    const int repeats = repeatedShifts(now.held, tap);

    Moves moves = std::exchange(m_early, {});
    moves.holds = moves.holds || pressed.has(Button::Hold);
    moves.shifts += tap;
    moves.turns += pressed.axis(Button::TurnRight, Button::TurnLeft)
                   + (pressed.has(Button::TurnAround) ? 2 : 0);
    moves.turns = (moves.turns + 5) % Shape::stateCount - 1;

    if (hasPiece) {
        moves.shifts += repeats;
        moves.fallFactor = now.held.has(Button::Down) ? m_handling.softDropFactor : 1;
        moves.beginsSoftDrop = pressed.has(Button::Down);
    } else {
        if (now.held.without({Button::Down, Button::Fire}).any())
            m_earlyIsFresh = Countdown(earlyPressLifetime);
        if (!m_earlyIsFresh.tick())
            m_early = moves;
    }
    moves.drops = pressed.has(Button::Fire);
    moves.keysPressed = pressed.count();
    return moves;
}

int Keys::repeatedShifts(Buttons held, int tap)
{
    if (tap != 0 || !held.has(m_direction < 0 ? Button::Left : Button::Right)) {
        // If the opposite key is still down after a release, it takes over after a fresh delay.
        m_direction = tap != 0 ? tap : held.axis(Button::Left, Button::Right);
        m_untilRepeat = m_handling.repeatDelay;
        return 0;
    }
    int count = 0;
    for (m_untilRepeat -= Ticks(1); m_untilRepeat <= FineTime() && count < Grid::maxWidth; ++count)
        m_untilRepeat += m_handling.repeatInterval;
    m_untilRepeat = std::max(m_untilRepeat, FineTime::zero());
    return count * m_direction;
}

} // namespace arcade::blocks
