#include "core/blocks/rotation.h"

#include <algorithm>

namespace arcade::blocks {
namespace {

/// As the kicks are published, with y upwards.
struct Kick
{
    int x;
    int y;
};

constexpr int kickCount = 4;
/// For a clockwise turn out of each state: spawn, left, inverted, right. The turn back takes the
/// same kicks in reverse direction.
using KickTable = std::array<std::array<Kick, kickCount>, Shape::stateCount>;

// clang-format off
constexpr KickTable usualKicks{{
    {{{-1, 0}, {-1,  1}, { 0, -2}, {-1, -2}}},
    {{{-1, 0}, {-1, -1}, { 0,  2}, {-1,  2}}},
    {{{ 1, 0}, { 1,  1}, { 0, -2}, { 1, -2}}},
    {{{ 1, 0}, { 1, -1}, { 0,  2}, { 1,  2}}},
}};
constexpr KickTable longPieceKicks{{
    {{{-2, 0}, { 1,  0}, {-2, -1}, { 1,  2}}},
    {{{ 1, 0}, {-2,  0}, { 1, -2}, {-2,  1}}},
    {{{ 2, 0}, {-1,  0}, { 2,  1}, {-1, -2}}},
    {{{-1, 0}, { 2,  0}, {-1,  2}, { 2, -1}}},
}};
// clang-format on

/// Where the nose of a T points in each state.
constexpr std::array<Cell, Shape::stateCount> noses{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};

bool isTetromino(const Shape &shape)
{
    return std::ranges::count(tetrominoes(), shape.id, &Shape::id) > 0;
}

} // namespace

std::optional<Turn> turned(const Grid &grid, const Piece &piece, int quarterTurns)
{
    const Piece inPlace = piece.turnedBy(quarterTurns);
    if (grid.fits(inPlace))
        return Turn{inPlace};
    if (!isTetromino(*piece.shape))
        return std::nullopt;

    if (quarterTurns == 2) {
        // The system defines no half turn. One step keeps the piece in its rows or columns.
        const Piece kicked = inPlace.movedBy(noses[piece.state]);
        return grid.fits(kicked) ? std::optional(Turn{kicked}) : std::nullopt;
    }

    const KickTable &table = piece.shape->id == 'I' ? longPieceKicks : usualKicks;
    const auto &kicks = table[quarterTurns < 0 ? piece.state : inPlace.state];
    for (const Kick &kick : kicks) {
        const Piece kicked = inPlace.movedBy({-quarterTurns * kick.x, quarterTurns * kick.y});
        if (grid.fits(kicked))
            return Turn{kicked, &kick == &kicks.back()};
    }
    return std::nullopt;
}

Spin spinOf(const Grid &grid, const Turn &turn)
{
    const Piece &piece = turn.piece;
    if (piece.shape->id != 'T')
        return Spin::None;

    const Cell centre = piece.anchor + Cell{1, 1};
    const Cell nose = noses[piece.state];
    int corners = 0;
    int besideNose = 0;
    for (const Cell corner : {Cell{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        if (grid.isFree(centre + corner))
            continue;
        ++corners;
        besideNose += corner.column == nose.column || corner.row == nose.row ? 1 : 0;
    }
    if (corners < 3)
        return Spin::None;
    return besideNose == 2 || turn.isFarKick ? Spin::Full : Spin::Mini;
}

} // namespace arcade::blocks
