#include "core/blocks/grid.h"

#include <algorithm>

namespace arcade::blocks {

bool Grid::isFree(Cell cell) const
{
    return cell.column >= 0 && cell.column < m_width && cell.row >= 0 && cell.row < m_depth
           && (m_rows[cell.row] >> cell.column & 1) == 0;
}

bool Grid::fits(const Piece &piece) const
{
    return std::ranges::all_of(piece.shape->states[piece.state],
                               [&](Cell offset) { return isFree(piece.anchor + offset); });
}

Piece Grid::dropped(Piece piece, int rows) const
{
    const int freeFall = std::clamp(m_top - 1 - piece.bottomRow(), 0, rows);
    piece.anchor.row += freeFall;
    for (rows -= freeFall; rows > 0 && canLower(piece); --rows)
        ++piece.anchor.row;
    return piece;
}

void Grid::fill(Cell cell)
{
    m_rows[cell.row] |= static_cast<Row>(1U << cell.column);
    m_top = std::min(m_top, cell.row);
}

void Grid::settle(const Piece &piece)
{
    for (int index = 0; index < piece.cellCount(); ++index)
        fill(piece.cell(index));
}

Grid::RowSet Grid::removeFullRows()
{
    RowSet removed;
    for (int index = m_top; index < m_depth; ++index) {
        if (m_rows[index] != fullRow())
            continue;
        std::shift_right(m_rows.begin() + m_top, m_rows.begin() + index + 1, 1);
        m_rows[m_top++] = 0;
        removed.set(index);
    }
    return removed;
}

void Grid::raise()
{
    std::shift_left(m_rows.begin(), m_rows.begin() + m_depth, 1);
    m_rows[m_depth - 1] = 0;
    m_top = std::max(0, m_top - 1);
}

} // namespace arcade::blocks
