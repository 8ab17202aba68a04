#include "core/blocks/bot.h"

#include <limits>

namespace arcade::blocks {
namespace {

/// Higher is better. The features and weights are Pierre Dellacherie's.
double rateLanding(Well well, const Piece &landed)
{
    well.settle(landed);
    double rating = 0;
    int cellsCleared = 0;
    for (int index = 0; index < landed.cellCount(); ++index) {
        const int row = landed.cell(index).row;
        rating -= 1.0 * (well.depth() - row) / landed.cellCount();
        cellsCleared += well.isRowFull(row) ? 1 : 0;
    }
    rating += cellsCleared * static_cast<double>(well.removeFullRows().size());

    for (int column = 0; column < well.width(); ++column) {
        bool isCovered = false;
        int shaftDepth = 0;
        for (int row = 0; row < well.depth(); ++row) {
            if (!well.isFree({column, row})) {
                isCovered = true;
                shaftDepth = 0;
                continue;
            }
            const auto solidAt = [&](Cell offset) {
                return well.isFree(Cell{column, row} + offset) ? 0 : 1;
            };
            const int flanks = solidAt({-1, 0}) + solidAt({1, 0});
            const int edges = flanks + solidAt({0, 1}) + (row > 0 ? solidAt({0, -1}) : 0);
            shaftDepth = flanks == 2 ? shaftDepth + 1 : 0;
            rating -= edges + shaftDepth + (isCovered ? 4 : 0);
        }
    }
    return rating;
}

bool canTurn(const Well &well, const Piece &piece, int turns)
{
    return well.fits(piece.turnedBy(turns)) && well.fits(piece.turnedBy(turns / 2));
}

} // namespace

Bot::Bot(int /*seat*/, Player grade)
    : m_tapInterval(byGrade(grade, Frames(15), Frames(8), Frames(3))),
      m_carelessness(byGrade(grade, 12.0, 4.0, 0.0))
{}

Input Bot::think(const Blocks &game, Random &random)
{
    const Position &position = game.position();
    if (m_plannedPiece != position.piecesLocked) {
        m_plannedPiece = position.piecesLocked;
        m_plan = choosePlan(position.well, position.piece, random);
        m_untilTap = Countdown(2 * m_tapInterval);
    }
    if (!m_untilTap.tick())
        return {};
    m_untilTap = Countdown(m_tapInterval);
    return {nextTap()};
}

Bot::Plan Bot::choosePlan(const Well &well, const Piece &piece, Random &random) const
{
    Plan best;
    double bestRating = std::numeric_limits<double>::lowest();
    for (const int turns : {0, 1, -1, 2}) {
        if (!canTurn(well, piece, turns))
            continue;
        const Piece turned = piece.turnedBy(turns);
        int shifts = 0;
        while (well.fits(turned.movedBy({shifts - 1, 0})))
            --shifts;
        for (; well.fits(turned.movedBy({shifts, 0})); ++shifts) {
            const double rating = rateLanding(well, well.dropped(turned.movedBy({shifts, 0})))
                                  + m_carelessness * random.slip();
            if (rating > bestRating) {
                bestRating = rating;
                best = {turns, shifts};
            }
        }
    }
    return best;
}

Buttons Bot::nextTap()
{
    const auto takeOne = [](int &taps, Button negative, Button positive) {
        const int direction = signOf(taps);
        taps -= direction;
        return Buttons::along(direction, negative, positive);
    };
    if (m_plan.turns != 0)
        return takeOne(m_plan.turns, Button::TurnRight, Button::TurnLeft);
    if (m_plan.shifts != 0)
        return takeOne(m_plan.shifts, Button::Left, Button::Right);
    return {Button::Fire};
}

} // namespace arcade::blocks
