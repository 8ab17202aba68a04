#include "core/blocks/planner.h"

#include <algorithm>
#include <utility>

namespace arcade::blocks {
namespace {

constexpr std::size_t beamWidth = 7;
constexpr double ratingOfDefeat = -1e6;

/// One line of thought.
struct Future
{
    Grid grid;
    const Piece *held = nullptr;
    /// An index into the pieces on show.
    std::size_t next = 0;
    Plan firstMove{};
    double earned = 0;
    double rating = 0;
};

/// The best futures, best first. Equal ratings count as one future that two routes lead to.
void keepIfGood(std::vector<Future> &beam, const Future &future)
{
    const auto place =
        std::ranges::lower_bound(beam, future.rating, std::greater(), &Future::rating);
    if (place - beam.begin() == beamWidth
        || (place != beam.end() && place->rating == future.rating))
        return;
    beam.insert(place, future);
    if (beam.size() > beamWidth)
        beam.pop_back();
}

/// Calls `visit` with the plan and the landing of each place that turning, then shifting reaches.
template <typename Visitor>
void forEachPlace(const Grid &grid, const Piece &piece, int rowsPerTap, bool hasHalfTurn,
                  Visitor visit)
{
    for (const int turns : {0, -1, 1, 2}) {
        const bool takesTwoTaps = turns == 2 && !hasHalfTurn;
        std::optional<Turn> turn = turned(grid, piece, takesTwoTaps ? 1 : turns);
        if (turn && takesTwoTaps)
            turn = turned(grid, turn->piece, 1);
        if (!turn)
            continue;
        visit(Plan{.turns = turns}, grid.dropped(turn->piece));
        for (const int direction : {-1, 1}) {
            Piece moved = turns == 0 ? piece : grid.dropped(turn->piece, rowsPerTap);
            for (int shifts = direction; grid.fits(moved.movedBy({direction, 0}));
                 shifts += direction) {
                moved = grid.dropped(moved.movedBy({direction, 0}), rowsPerTap);
                visit(Plan{.turns = turns, .shifts = shifts}, grid.dropped(moved));
            }
        }
    }
}

/// Grows futures by one piece, and gathers the best of them.
struct Search
{
    const Planner &planner;
    const Rules &rules;
    const std::vector<Piece> &shown;
    Random &random;
    std::vector<Future> deeper{};

    bool topsOut(const Future &future, const Piece &landed) const
    {
        return landed.bottomRow() < rules.hiddenRows
               || (future.next < shown.size() && !future.grid.fits(shown[future.next]));
    }

    void place(const Future &from, const Piece &piece, bool holds, bool isFirst)
    {
        if (!from.grid.fits(piece))
            return;
        const Piece start =
            isFirst && !holds ? piece : from.grid.dropped(piece, planner.rowsPerTap);
        const auto weigh = [&](Plan plan, const Piece &landed) {
            Future future = from;
            future.earned += land(future.grid, landed, planner.style);
            if (topsOut(future, landed))
                future.earned += ratingOfDefeat;
            if (isFirst) {
                future.firstMove = {holds, plan.turns, plan.shifts};
                future.earned += planner.carelessness * random.slip();
            }
            future.rating = future.earned + rateStack(future.grid, planner.style);
            keepIfGood(deeper, future);
        };
        forEachPlace(from.grid, start, planner.rowsPerTap, rules.isModern, weigh);
    }
};

} // namespace

Plan Planner::choose(const Position &position, const Rules &rules, Random &random) const
{
    std::vector<Piece> shown{*position.piece};
    shown.insert(shown.end(), position.queue.begin(), position.queue.end());
    std::vector<Future> beam{{position.well.grid(), position.held ? &*position.held : nullptr}};
    Search search{*this, rules, shown, random};

    const Piece upright{shown.front().shape, rules.spawnAnchor()};
    for (int step = 0; step < std::min(depth, static_cast<int>(shown.size())); ++step) {
        const bool isFirst = step == 0;
        const bool mayHold = usesHold && (!isFirst || position.mayHold);
        for (Future future : beam) {
            const Piece &current = shown.at(future.next++);
            search.place(future, current, false, isFirst);
            if (!mayHold)
                continue;
            const Piece *held = std::exchange(future.held, isFirst ? &upright : &current);
            const Piece &other = held ? *held : shown.at(future.next++);
            search.place(future, other, true, isFirst);
        }
        if (search.deeper.empty())
            break;
        beam = std::exchange(search.deeper, {});
    }
    return beam.front().firstMove;
}

} // namespace arcade::blocks
