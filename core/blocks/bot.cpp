#include "core/blocks/bot.h"

#include <cmath>
#include <utility>

namespace arcade::blocks {
namespace {

/// Above this, counting the garbage that waits, it gives up on quads and clears what it can.
constexpr int highestSafeStack(Player grade)
{
    return byGrade(grade, 0, 8, 12);
}

} // namespace

Input Bot::think(const Blocks &game, Random &random)
{
    const Position &position = game.position(m_seat);
    if (m_piecesSeen != position.tally.pieces) {
        m_piecesSeen = position.tally.pieces;
        const double piecesPerSecond = byGrade(m_grade, 0.8, 1.5, 3.5) * (1 + 0.2 * random.slip());
        m_untilDrop = Countdown(Ticks(std::lround(ticksPerSecond / piecesPerSecond)));
        m_untilTap = Countdown(2 * tapInterval());
        m_plan.reset();
    }
    m_untilDrop.tick();
    if (!position.piece || position.isOver || game.isBetweenRounds()) {
        m_plan.reset();
        return {};
    }
    if (m_untilTap.isRunning() && !m_untilTap.tick())
        return {};

    if (!m_plan)
        m_plan = plannerFor(game).choose(position, game.rules(), random);
    const Buttons tap = nextTap(game.rules().isModern);
    if (tap.any())
        m_untilTap = Countdown(tapInterval());
    return {tap};
}

Ticks Bot::tapInterval() const
{
    return byGrade(m_grade, Ticks(17), Ticks(9), Ticks(3));
}

Planner Bot::plannerFor(const Blocks &game) const
{
    const Rules &rules = game.rules();
    const Position &position = game.position(m_seat);
    const int threat = position.well.grid().height() + game.board(m_seat).garbage().waitingRows();
    const double rowsPerTap =
        toSeconds(tapInterval()) / toSeconds(rules.timePerRow(position.level));
    const bool wantsQuads =
        rules.isModern && !rules.isRace && threat <= highestSafeStack(m_grade) && rowsPerTap < 1;
    return {.style = wantsQuads ? Style::Quads : Style::Safe,
            .depth = byGrade(m_grade, 1, 2, 4),
            .usesHold = rules.isModern && m_grade == Player::Hard,
            // Even hard has a little, or two of them would mirror each other forever.
            .carelessness = byGrade(m_grade, 60.0, 20.0, 6.0),
            .rowsPerTap = static_cast<int>(rowsPerTap + 0.7)};
}

Buttons Bot::nextTap(bool hasHalfTurn)
{
    const auto takeOne = [](int &taps, Button negative, Button positive) {
        const int direction = signOf(taps);
        taps -= direction;
        return Buttons::along(direction, negative, positive);
    };
    Plan &plan = *m_plan;
    if (std::exchange(plan.holds, false))
        return {Button::Hold};
    if (plan.turns == 2 && hasHalfTurn) {
        plan.turns = 0;
        return {Button::TurnAround};
    }
    if (plan.turns != 0)
        return takeOne(plan.turns, Button::TurnRight, Button::TurnLeft);
    if (plan.shifts != 0)
        return takeOne(plan.shifts, Button::Left, Button::Right);
    return m_untilDrop.isRunning() ? Buttons{} : Buttons{Button::Fire};
}

} // namespace arcade::blocks
