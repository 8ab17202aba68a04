#pragma once

#include "core/engine/random.h"
#include "core/engine/setup.h"
#include "core/engine/ticks.h"
#include "core/physics/sweep.h"

namespace arcade {

/// How a computer player gets a racket to the ball: late by its reaction time, and off by a
/// misjudgement that is drawn once for each approach.
class Interceptor
{
public:
    struct Racket
    {
        Vec2 centre;
        Vec2 size;
        /// The unit normal of the side that plays.
        Vec2 face;
        /// Field units per second along its length.
        double speed = 0;
    };

    explicit Interceptor(Player grade);

    /// Which way to move the racket along its length during this tick: -1, 0 or 1.
    int steer(const Racket &racket, const Ball &ball, const Rect &court, Random &random);

    bool operator==(const Interceptor &) const = default;

private:
    Ticks m_reactionTime;
    /// The largest misjudgement, in multiples of the racket's reach. Beyond 1 is a miss.
    double m_spread;

    bool m_ballIsComing = false;
    Countdown m_reaction;
    double m_misjudgement = 0;
};

} // namespace arcade
