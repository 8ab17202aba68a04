#pragma once

#include "core/engine/game_info.h"
#include "core/engine/random.h"
#include "core/spots/spot.h"

namespace arcade::spots {

/// A mode and its options, as figures for the one engine.
struct Rules
{
    enum class Supply {
        Burst,    ///< All at once from the centre, and no more.
        Adapting, ///< Smaller and faster the better the player does, with decoys among them.
        Valued,   ///< Smaller and faster the more they are worth.
    };

    /// In a game without a time limit, falling below this loses.
    static constexpr int lowestScore = -1000;

    static const GameInfo &info();
    static Rules of(const Setup &setup);

    /// `heat` runs from 0 to 1 and says how well the player is doing.
    Spot drawSpot(double heat, bool mayBeDecoy, Random &random) const;
    /// The original's velocity along one axis.
    double drawAxisVelocity(Random &random) const;

    Supply supply = Supply::Burst;
    Rect court;
    /// How many spots there are at first, or are kept in play.
    int population = 0;
    std::optional<Ticks> timeLimit;
    Ticks reloadTime{};
    int missCost = 0;
    int bounceCost = 0;
    int highestMultiplier = 1;
    /// For Supply::Burst.
    int diameter = 0;
    int baseSpeed = 0;

    bool operator==(const Rules &) const = default;
};

} // namespace arcade::spots
