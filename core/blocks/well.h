#pragma once

#include "core/blocks/grid.h"
#include "core/engine/events.h"

#include <optional>

namespace arcade::blocks {

/// The settled cells, with their colours.
class Well
{
public:
    static constexpr int garbageColour = stoneColour;

    /// A colour for each column, or none for a free cell.
    using Row = std::array<std::optional<std::uint8_t>, Grid::maxWidth>;

    Well(int width, int depth) : m_grid(width, depth), m_rows(depth) {}

    const Grid &grid() const { return m_grid; }
    const Row &row(int index) const { return m_rows[index]; }
    int garbageRows() const;

    void fill(Cell cell, int colour);
    void settle(const Piece &piece);
    Grid::RowSet removeFullRows();
    /// Adds a row at the bottom, full but for one column. False if that pushed cells out on top.
    bool addGarbage(int hole);

    bool operator==(const Well &) const = default;

private:
    Grid m_grid;
    std::vector<Row> m_rows;
};

} // namespace arcade::blocks
