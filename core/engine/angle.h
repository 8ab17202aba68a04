#pragma once

#include "core/engine/geometry.h"

namespace arcade {

/// A direction on the field: zero points right, and positive turns are clockwise on screen.
struct Angle
{
    double degrees = 0;

    constexpr Angle operator+(Angle other) const { return {degrees + other.degrees}; }
    constexpr Angle operator*(double factor) const { return {degrees * factor}; }

    /// The unit vector. Computed here because the platforms' sine and cosine differ in the last
    /// digit, and a match must play out the same everywhere.
    Vec2 direction() const;

    bool operator==(const Angle &) const = default;
};

} // namespace arcade
