#include "core/blocks/well.h"

#include <algorithm>

namespace arcade::blocks {

int Well::garbageRows() const
{
    return static_cast<int>(std::ranges::count_if(
        m_rows, [](const Row &row) { return std::ranges::count(row, garbageColour) > 0; }));
}

void Well::fill(Cell cell, int colour)
{
    m_grid.fill(cell);
    m_rows[cell.row][cell.column] = static_cast<std::uint8_t>(colour);
}

void Well::settle(const Piece &piece)
{
    for (int index = 0; index < piece.cellCount(); ++index)
        fill(piece.cell(index), piece.colours[index]);
}

Grid::RowSet Well::removeFullRows()
{
    const Grid::RowSet removed = m_grid.removeFullRows();
    for (int index = 0; index < m_grid.depth(); ++index) {
        if (removed[index]) {
            m_rows.erase(m_rows.begin() + index);
            m_rows.emplace(m_rows.begin());
        }
    }
    return removed;
}

bool Well::addGarbage(int hole)
{
    const bool hasRoom = m_grid.height() < m_grid.depth();
    m_grid.raise();
    m_rows.erase(m_rows.begin());
    m_rows.emplace_back();
    for (int column = 0; column < m_grid.width(); ++column) {
        if (column != hole)
            fill({column, m_grid.depth() - 1}, garbageColour);
    }
    return hasRoom;
}

} // namespace arcade::blocks
