#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace arcade::blocks {

/// Counted from 0, from the top left of the well.
struct Cell
{
    int column = 0;
    int row = 0;

    constexpr Cell operator+(Cell other) const { return {column + other.column, row + other.row}; }

    bool operator==(const Cell &) const = default;
};

struct Shape
{
    static constexpr int stateCount = 4;
    static constexpr int maxCells = 6;

    /// The number that Tetr gives it, or a tetromino's letter.
    int id = 0;
    /// Offsets from the anchor. Each state is the one before, turned anticlockwise, and lists the
    /// cells in the same order, which is how a cell keeps its colour.
    std::array<std::vector<Cell>, stateCount> states;
};

/// In the order of their colours in the palette.
std::span<const Shape> tetrominoes();

/// The shapes in play at skill 1, 2 or 3.
std::span<const Shape> shapesForSkill(int skill);

struct Piece
{
    const Shape *shape = nullptr;
    Cell anchor{};
    int state = 0;
    std::array<std::uint8_t, Shape::maxCells> colours{};

    int cellCount() const { return static_cast<int>(shape->states.front().size()); }
    Cell cell(int index) const { return anchor + shape->states[state][index]; }

    int bottomRow() const;

    Piece movedBy(Cell offset) const { return {shape, anchor + offset, state, colours}; }
    /// Positive turns are anticlockwise.
    Piece turnedBy(int quarterTurns) const;

    bool operator==(const Piece &) const = default;
};

} // namespace arcade::blocks
