#pragma once

#include "core/blocks/piece.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace arcade::blocks {

/// The settled cells.
class Well
{
public:
    Well(int width, int depth);

    int width() const { return m_width; }
    int depth() const { return static_cast<int>(m_cells.size()) / m_width; }

    /// Empty for a free cell. The cell must lie inside.
    std::optional<int> colourAt(Cell cell) const { return m_cells[indexOf(cell)]; }
    void fill(Cell cell, int colour);
    /// Walls, floor and the space above the well are not free.
    bool isFree(Cell cell) const;
    bool isRowFull(int row) const;

    bool fits(const Piece &piece) const;
    bool canLower(const Piece &piece) const { return fits(piece.movedBy({0, 1})); }
    /// Where the piece would land.
    Piece dropped(Piece piece) const;

    void settle(const Piece &piece);
    /// Returns the rows that were full, top first. The rows above them move down intact.
    std::vector<int> removeFullRows();

    bool operator==(const Well &) const = default;

private:
    int indexOf(Cell cell) const { return cell.row * m_width + cell.column; }

    int m_width;
    std::vector<std::optional<std::uint8_t>> m_cells;
};

} // namespace arcade::blocks
