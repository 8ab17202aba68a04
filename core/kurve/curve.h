#pragma once

#include "core/kurve/rules.h"

namespace arcade::kurve {

/// A curve lays a trail point whenever it has come this far: one step of the original.
inline constexpr double pointSpacing = 3;
/// How far it draws between two chances of a gap.
inline constexpr double stretchLength = 90;

/// Heads and trails are drawn a little larger than they are, so every crash shows a touch.
constexpr double drawnHeadRadius(double radius)
{
    return radius + 0.5;
}

constexpr double drawnTrailWidth(double radius)
{
    return 2 * radius + 0.5;
}

/// One player's head during a round.
struct Curve
{
    Body head;
    Angle heading;
    Traits traits{};
    bool alive = true;
    bool drawing = true;

    /// The distance covered in this round. The others are marks on the same scale.
    double travelled = 0;
    double lastPoint = 0;
    double gapEnd = 0;
    double nextGapChance = stretchLength;

    bool operator==(const Curve &) const = default;
};

} // namespace arcade::kurve
