#pragma once

#include "core/spots/spots.h"

namespace arcade::spots {

/// Picks a spot and chases it with a hand of limited speed and steadiness.
class Bot
{
public:
    Bot(int seat, Player grade);

    Input think(const Spots &game, Random &random);

    bool operator==(const Bot &) const = default;

private:
    struct Skill
    {
        /// Field units per second.
        double speed;
        /// From losing one target to going for the next.
        Ticks reactionTime;
        /// The largest aiming error on each axis, in field units.
        double shake;
        /// Whether it weighs a spot's value, and not just its distance.
        bool isGreedy;

        bool operator==(const Skill &) const = default;
    };

    void chooseTarget(const Spots &game, Random &random);

    int m_seat;
    Skill m_skill;
    Countdown m_reaction;
    std::optional<int> m_target;
    Vec2 m_aimingError;
};

} // namespace arcade::spots
