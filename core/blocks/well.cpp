#include "core/blocks/well.h"

#include <algorithm>

namespace arcade::blocks {

Well::Well(int width, int depth) : m_width(width), m_cells(static_cast<std::size_t>(width) * depth)
{}

void Well::fill(Cell cell, int colour)
{
    m_cells[indexOf(cell)] = static_cast<std::uint8_t>(colour);
}

bool Well::isFree(Cell cell) const
{
    return cell.column >= 0 && cell.column < m_width && cell.row >= 0
           && indexOf(cell) < std::ssize(m_cells) && !m_cells[indexOf(cell)];
}

bool Well::isRowFull(int row) const
{
    const auto first = m_cells.begin() + indexOf({0, row});
    return std::find(first, first + m_width, std::nullopt) == first + m_width;
}

bool Well::fits(const Piece &piece) const
{
    for (int index = 0; index < piece.cellCount(); ++index) {
        if (!isFree(piece.cell(index)))
            return false;
    }
    return true;
}

Piece Well::dropped(Piece piece) const
{
    while (canLower(piece))
        piece = piece.movedBy({0, 1});
    return piece;
}

void Well::settle(const Piece &piece)
{
    for (int index = 0; index < piece.cellCount(); ++index)
        fill(piece.cell(index), piece.colours[index]);
}

std::vector<int> Well::removeFullRows()
{
    std::vector<int> removed;
    for (int row = 0; row < depth(); ++row) {
        if (!isRowFull(row))
            continue;
        std::shift_right(m_cells.begin(), m_cells.begin() + indexOf({0, row + 1}), m_width);
        std::fill_n(m_cells.begin(), m_width, std::nullopt);
        removed.push_back(row);
    }
    return removed;
}

} // namespace arcade::blocks
