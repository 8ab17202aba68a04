#pragma once

#include "core/blocks/blocks.h"
#include "core/blocks/planner.h"

namespace arcade::blocks {

/// Picks a place for each piece, then taps the keys that take it there.
class Bot
{
public:
    Bot(int seat, Player grade) : m_seat(seat), m_grade(grade) {}

    Input think(const Blocks &game, Random &random);

    bool operator==(const Bot &) const = default;

private:
    Ticks tapInterval() const;
    Planner plannerFor(const Blocks &game) const;
    Buttons nextTap(bool hasHalfTurn);

    int m_seat;
    Player m_grade;

    std::optional<int> m_piecesSeen;
    std::optional<Plan> m_plan;
    Countdown m_untilTap;
    Countdown m_untilDrop;
};

} // namespace arcade::blocks
