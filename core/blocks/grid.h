#pragma once

#include "core/blocks/piece.h"

#include <bitset>

namespace arcade::blocks {

/// Which cells of a well are taken. Small and quick to copy, for looking ahead.
class Grid
{
public:
    static constexpr int maxWidth = 15;
    static constexpr int maxDepth = 40;

    /// A bit for each column, the lowest for the leftmost.
    using Row = std::uint16_t;
    using RowSet = std::bitset<maxDepth>;

    Grid(int width, int depth) : m_width(width), m_depth(depth), m_top(depth) {}

    int width() const { return m_width; }
    int depth() const { return m_depth; }
    /// The number of rows from the floor to the highest taken cell.
    int height() const { return m_depth - m_top; }
    Row row(int index) const { return m_rows[index]; }
    Row fullRow() const { return static_cast<Row>((1U << m_width) - 1); }

    /// Walls, floor and the space above the well are not free.
    bool isFree(Cell cell) const;
    bool fits(const Piece &piece) const;
    bool canLower(const Piece &piece) const { return fits(piece.movedBy({0, 1})); }
    /// Where the piece is after falling that many rows, or landing sooner.
    Piece dropped(Piece piece, int rows = maxDepth) const;

    void fill(Cell cell);
    void settle(const Piece &piece);
    /// Returns the rows that were full. The rows above them move down intact.
    RowSet removeFullRows();
    /// Moves everything up to make an empty row at the bottom. The top row is lost.
    void raise();

    bool operator==(const Grid &) const = default;

private:
    int m_width;
    int m_depth;
    /// All rows above this one are empty.
    int m_top;
    std::array<Row, maxDepth> m_rows{};
};

} // namespace arcade::blocks
