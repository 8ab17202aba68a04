#pragma once

#include "core/engine/input.h"

#include <limits>

namespace arcade {

/// Moves a racket or a crosshair by the direction buttons, the stick or the pointer, whichever was
/// used last.
class Hand
{
public:
    static constexpr Vec2 instantly{std::numeric_limits<double>::infinity(),
                                    std::numeric_limits<double>::infinity()};

    /// Where the thing at `place` goes in this tick. Speeds are per axis and second.
    Vec2 move(const Input &input, Vec2 place, Vec2 buttonSpeed, Vec2 pointerSpeed = instantly);
    bool followsPointer() const { return m_followsPointer; }

    bool operator==(const Hand &) const = default;

private:
    Point m_pointer;
    bool m_followsPointer = false;
};

} // namespace arcade
