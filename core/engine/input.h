#pragma once

#include "core/engine/geometry.h"

#include <algorithm>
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
    static constexpr int allBits = (2 << static_cast<int>(Button::Proceed)) - 1;

    /// A bit for each button, in the order of their declaration, as replays store them.
    static constexpr Buttons fromBits(int bits)
    {
        Buttons buttons;
        buttons.m_bits = bits & allBits;
        return buttons;
    }
    constexpr int bits() const { return static_cast<int>(m_bits); }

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

/// How far an analogue stick is tilted.
struct Stick
{
    static constexpr int fullTilt = 32;

    int x = 0;
    int y = 0;

    bool operator==(const Stick &) const = default;
};

/// What one seat does during one tick. People and computer players have no other way to act.
struct Input
{
    Buttons held{};
    Point pointer{};
    Stick stick{};

    /// Where the direction buttons and the stick push, from -1 to 1 on each axis.
    constexpr Vec2 push() const
    {
        const auto along = [](int buttons, int tilt) {
            return std::clamp(buttons + 1.0 * tilt / Stick::fullTilt, -1.0, 1.0);
        };
        return {along(held.axis(Button::Left, Button::Right), stick.x),
                along(held.axis(Button::Up, Button::Down), stick.y)};
    }
    Buttons pressedSince(const Input &earlier) const { return held.without(earlier.held); }

    bool operator==(const Input &) const = default;
};

} // namespace arcade
