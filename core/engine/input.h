#pragma once

#include "core/engine/geometry.h"

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace arcade {

enum class Button : std::uint8_t {
    Left,
    Right,
    Up,
    Down,
    TurnLeft,
    TurnRight,
    TurnAround,
    Hold,
    Fire,
    Proceed, ///< Ends a wait between rounds or levels.
};

class Buttons
{
public:
    constexpr Buttons() = default;
    constexpr Buttons(std::initializer_list<Button> buttons)
    {
        for (const Button button : buttons)
            add(button);
    }

    constexpr bool any() const { return m_bits != 0; }
    constexpr int count() const { return std::popcount(m_bits); }
    constexpr bool has(Button button) const { return (m_bits & bit(button)) != 0; }
    constexpr void add(Button button) { m_bits |= bit(button); }

    /// -1, 0 or 1. Opposite buttons cancel.
    constexpr int axis(Button negative, Button positive) const
    {
        return static_cast<int>(has(positive)) - static_cast<int>(has(negative));
    }

    /// The button that makes axis() take the sign of `direction`.
    static constexpr Buttons along(int direction, Button negative, Button positive)
    {
        return direction == 0 ? Buttons{} : Buttons{direction < 0 ? negative : positive};
    }

    constexpr Buttons without(Buttons other) const
    {
        other.m_bits = m_bits & ~other.m_bits;
        return other;
    }

    bool operator==(const Buttons &) const = default;

private:
    static constexpr unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }

    unsigned m_bits = 0;
};

/// A place on the field in whole numbers, so that an input can be stored exactly.
struct Point
{
    /// Finer than a pixel even when the smallest field fills the largest screen.
    static constexpr double stepsPerUnit = 16;

    int x = 0;
    int y = 0;

    static constexpr Point at(Vec2 place)
    {
        return {static_cast<int>(place.x * stepsPerUnit), static_cast<int>(place.y * stepsPerUnit)};
    }
    constexpr Vec2 place() const { return {x / stepsPerUnit, y / stepsPerUnit}; }

    bool operator==(const Point &) const = default;
};

/// What one seat does during one tick. People and computer players have no other way to act.
struct Input
{
    Buttons held{};
    Point pointer{};

    Buttons pressedSince(const Input &earlier) const { return held.without(earlier.held); }

    bool operator==(const Input &) const = default;
};

} // namespace arcade
