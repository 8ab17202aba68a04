#pragma once

#include "core/blocks/grid.h"

/// How a computer player judges its moves. Higher is better. The features are Pierre
/// Dellacherie's, with the additions and weights of Christophe Thiery and Bruno Scherrer.
namespace arcade::blocks {

enum class Style {
    Safe,
    Quads, ///< Keeps one column open, and clears no fewer than four lines if it can.
};

/// Locks the piece into the grid, and rates that act.
double land(Grid &grid, const Piece &piece, Style style);
double rateStack(const Grid &grid, Style style);

} // namespace arcade::blocks
