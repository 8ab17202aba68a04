#pragma once

#include "core/blocks/blocks.h"

namespace arcade::blocks {

/// Picks a place for each piece, then taps the keys that take it there.
class Bot
{
public:
    Bot(int seat, Player grade);

    Input think(const Blocks &game, Random &random);

    bool operator==(const Bot &) const = default;

private:
    /// The taps that remain before the drop. Signs give the direction.
    struct Plan
    {
        int turns = 0;
        int shifts = 0;

        bool operator==(const Plan &) const = default;
    };

    Plan choosePlan(const Well &well, const Piece &piece, Random &random) const;
    Buttons nextTap();

    Ticks m_tapInterval;
    /// How far its judgement of a place may be off, in the units of the rating.
    double m_carelessness;

    std::optional<int> m_plannedPiece;
    Plan m_plan;
    Countdown m_untilTap;
};

} // namespace arcade::blocks
