#pragma once

#include "core/blocks/grid.h"

#include <optional>

namespace arcade::blocks {

struct Turn
{
    Piece piece;
    /// Whether it took the last and farthest kick of a quarter turn.
    bool isFarKick = false;

    bool operator==(const Turn &) const = default;
};

/// Turns by the Super Rotation System, or in place for the pieces of Tetr. Positive turns are
/// anticlockwise, and 2 is a half turn. Empty if no place is free.
std::optional<Turn> turned(const Grid &grid, const Piece &piece, int quarterTurns);

enum class Spin { None, Mini, Full };

/// What it counts as if the piece locks right after this turn.
Spin spinOf(const Grid &grid, const Turn &turn);

} // namespace arcade::blocks
