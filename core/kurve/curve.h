#pragma once

#include "core/engine/angle.h"
#include "core/engine/ticks.h"

#include <numbers>

namespace arcade::kurve {

// The figures of "Achtung die Kurve", in field units. A curve moves on every tick, and lays a
// trail point on every step of the original.
inline constexpr Rect field{{0, 0}, {700, 700}};
inline constexpr Ticks stepTime = Frames(2);
inline constexpr double speed = 90;
inline constexpr double stepLength = speed * toSeconds(stepTime);
inline constexpr Angle turnPerSecond{270};
inline constexpr double turningRadius = speed * 180 / (turnPerSecond.degrees * std::numbers::pi);
inline constexpr double collisionRadius = 3;
/// Heads and trails are drawn a little larger than they are, so every crash shows a touch.
inline constexpr double drawnHeadRadius = 3.5;
inline constexpr double drawnTrailWidth = 6.5;

/// One player's head during a round.
struct Curve
{
    Body head;
    Angle heading;
    bool alive = true;
    /// Steps since the last chance of a gap.
    int stepsDrawn = 0;
    /// Steps until the trail resumes, counting the one that resumes it.
    int gapSteps = 0;

    bool isDrawing() const { return gapSteps == 0; }

    /// Moves on by `time`. Steering is -1 for left, 0, or 1 for right.
    void advance(int steering, Ticks time)
    {
        heading = heading + turnPerSecond * (steering * perTick(time.count()));
        head.moveTo(head.position + heading.direction() * perTick(speed * time.count()));
    }

    bool operator==(const Curve &) const = default;
};

} // namespace arcade::kurve
