#pragma once

#include "core/blocks/board.h"
#include "core/blocks/rating.h"

namespace arcade::blocks {

/// The taps that come before a drop, in this order. Signs are those of Moves.
struct Plan
{
    bool holds = false;
    int turns = 0;
    int shifts = 0;

    bool operator==(const Plan &) const = default;
};

/// Chooses a place for the falling piece by a beam search over the pieces that are on show.
struct Planner
{
    Style style = Style::Safe;
    /// Pieces to place in thought, including the falling one.
    int depth = 1;
    bool usesHold = false;
    /// How far its judgement of a place may be off, in the units of the rating.
    double carelessness = 0;
    /// How far a piece falls from one tap to the next.
    int rowsPerTap = 0;

    Plan choose(const Position &position, const Rules &rules, Random &random) const;
};

} // namespace arcade::blocks
