#pragma once

#include "core/engine/random.h"
#include "core/tennis/rules.h"

/// What a racket does to the ball, and what spin does to its flight.
namespace arcade::tennis {

struct Impact
{
    int side = 0;
    /// From the racket's middle to the ball's, downwards.
    double offset = 0;
    /// The ball's, before the impact.
    Vec2 velocity;
};

/// The hit zones of Tens, which draw the new velocity.
Vec2 zonedReturn(const Rules &rules, const Impact &impact, Random &random);
/// Steeper the further from the middle, and a little faster than it came.
Vec2 aimedReturn(const Rules &rules, const Impact &impact);

/// The velocity after a tick of flight. Spin runs from -1 to 1, and positive bends it downwards.
Vec2 bent(Vec2 velocity, double spin);

} // namespace arcade::tennis
