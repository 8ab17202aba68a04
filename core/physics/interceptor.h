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

    struct Stroke
    {
        /// Scales the misjudgement. At 1 a hard player never misses by it.
        double difficulty = 1.5;
        /// Where on the racket to take the ball, from -1 to 1.
        double aim = 0;
        /// How far a ball that it would reach anyway is drawn to the racket's middle, from 0 to 1.
        double centring = 0;
        /// Whether to meet the ball with the racket in motion.
        bool swings = false;
    };

    explicit Interceptor(Player grade);

    /// Which way to move the racket along its length during this tick: -1, 0 or 1.
    int steer(const Racket &racket, const Ball &ball, const Rect &court, const Stroke &stroke,
              Random &random);

    bool operator==(const Interceptor &) const = default;

private:
    /// Starts only for a real offset and then goes all the way, so the racket does not tremble.
    int moveBy(double offset, double tolerance, double stride);

    Ticks m_reactionTime;
    /// The largest misjudgement, in multiples of the racket's reach. Beyond 1 is a miss.
    double m_spread;

    bool m_ballIsComing = false;
    Countdown m_reaction;
    double m_misjudgement = 0;
    int m_direction = 0;
};

} // namespace arcade
