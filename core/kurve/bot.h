#pragma once

#include "core/kurve/kurve.h"

namespace arcade::kurve {

/// Looks up now and then, imagines a few turns, and takes the one with the longest clear road.
class Bot
{
public:
    Bot(int seat, Player grade);

    Input think(const Kurve &game, Random &random);

    bool operator==(const Bot &) const = default;

private:
    struct Skill
    {
        Ticks glanceInterval;
        int sightSteps;
        /// How many further turns it imagines where the road ends.
        int foresight;
        /// The largest error in holding a key, as a share of the time meant.
        double clumsiness;

        bool operator==(const Skill &) const = default;
    };

    struct Turn
    {
        int steering;
        int steps;
    };

    Turn chooseTurn(const Kurve &game) const;
    /// How many steps `curve` survives, up to `sight`, if it makes `turn` and then goes straight.
    int clearRoad(const Kurve &game, Curve curve, Turn turn, int sight, int foresight) const;
    bool isDangerous(const Kurve &game, Vec2 place, int stepsAhead) const;

    int m_seat;
    Skill m_skill;
    Countdown m_untilGlance{Ticks(1)};
    Countdown m_turnTime;
    int m_steering = 0;
    /// The turn that it feels like, in signed steps. Without one it would only draw straight lines.
    int m_whim = 0;
};

} // namespace arcade::kurve
