#include "core/blocks/rating.h"

#include "core/blocks/scoring.h"

#include <bit>
#include <utility>

namespace arcade::blocks {
namespace {

namespace weight {
constexpr double landingHeight = -12.63;
constexpr double erodedCell = 6.6;
constexpr double rowTransition = -9.22;
constexpr double columnTransition = -19.77;
constexpr double hole = -13.08;
constexpr double shaftDepth = -10.49;
constexpr double cellOverHole = -1.61;
constexpr double rowWithHole = -24.04;
constexpr double quad = 250;
constexpr double lesserClear = -110;
} // namespace weight

/// The bit of the column whose surface lies lowest.
unsigned lowestColumn(const Grid &grid)
{
    unsigned open = grid.fullRow();
    for (int index = grid.depth() - grid.height();
         index < grid.depth() && (open & ~grid.row(index)) != 0; ++index)
        open &= ~grid.row(index);
    return std::bit_floor(open);
}

} // namespace

double land(Grid &grid, const Piece &piece, Style style)
{
    grid.settle(piece);
    const Grid::RowSet cleared = grid.removeFullRows();
    const int lines = static_cast<int>(cleared.count());
    double rating = 0;
    for (int index = 0; index < piece.cellCount(); ++index) {
        const int row = piece.cell(index).row;
        rating += weight::landingHeight * (grid.depth() - row) / piece.cellCount();
        if (cleared[row] && style == Style::Safe)
            rating += weight::erodedCell * lines;
    }
    if (style == Style::Quads && lines > 0)
        rating += lines == Clear::quad ? weight::quad : weight::lesserClear;
    return rating;
}

double rateStack(const Grid &grid, Style style)
{
    const unsigned full = grid.fullRow();
    const unsigned spared = style == Style::Quads ? lowestColumn(grid) : 0;
    const int top = grid.depth() - grid.height();
    double rating = 0;
    unsigned above = 0;
    unsigned covered = 0;
    std::array<unsigned, Grid::maxDepth> holes{};
    // The columns in which a shaft has reached a depth of one, two and so on.
    std::array<unsigned, 5> shafts{};
    for (int index = top; index < grid.depth(); ++index) {
        unsigned row = grid.row(index);
        const unsigned flanked = (row << 1 | 1) & (row | (full + 1)) >> 1;
        holes[index] = covered & ~row;
        row |= spared & flanked & ~covered;
        covered |= grid.row(index);

        // An empty row has two transitions too, at the walls.
        const unsigned walled = row << 1 | 1 | (full + 1) << 1;
        rating += weight::rowTransition * (std::popcount(walled ^ walled >> 1) - 3)
                  + weight::columnTransition * std::popcount(row ^ above);
        if (holes[index] != 0)
            rating += weight::rowWithHole + weight::hole * std::popcount(holes[index]);
        unsigned reaching = flanked & ~row & full;
        const unsigned shaft = reaching;
        for (unsigned &depth : shafts) {
            if (reaching != 0)
                rating += weight::shaftDepth * std::popcount(reaching);
            reaching = std::exchange(depth, reaching) & shaft;
        }
        above = row;
    }
    rating += weight::columnTransition * std::popcount(full & ~above);

    unsigned holesBelow = 0;
    for (int index = grid.depth() - 1; index >= top; --index) {
        if (holesBelow != 0)
            rating += weight::cellOverHole * std::popcount(grid.row(index) & holesBelow);
        holesBelow |= holes[index];
    }
    return rating;
}

} // namespace arcade::blocks
