#pragma once

#include "core/spots/spots.h"

namespace arcade::spots {

/// Chases the nearest spot with a hand of limited speed and steadiness.
class Bot
{
public:
    Bot(int seat, Player grade);

    Input think(const Spots &game, Random &random);

    bool operator==(const Bot &) const = default;

private:
    struct Hand
    {
        /// Field units per second.
        double speed;
        Ticks pauseAfterShot;
        /// The largest aiming error on each axis, in field units.
        double shake;

        bool operator==(const Hand &) const = default;
    };

    Hand m_hand;
    Countdown m_pause;
    Vec2 m_aimingError;
};

} // namespace arcade::spots
