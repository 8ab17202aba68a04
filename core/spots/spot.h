#pragma once

#include "core/engine/ticks.h"
#include "core/physics/sweep.h"

namespace arcade::spots {

struct Spot
{
    Ball ball;
    int colour = 0;
    /// What a hit earns, before any multiplier. A decoy's is negative.
    int value = 0;
    /// Tells spots apart over time.
    int id = 0;
    Ticks age{};
    /// Empty for one that stays until it is hit.
    std::optional<Ticks> lifetime{};

    /// A decoy is a diamond, with its corners on the ball's circle.
    bool isDecoy() const { return value < 0; }
    /// It was drawn somewhere along its last step, so any place on that step counts.
    bool covers(Vec2 place) const;

    bool operator==(const Spot &) const = default;
};

} // namespace arcade::spots
