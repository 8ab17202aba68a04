#include "core/bricks/wall.h"

#include <algorithm>
#include <utility>

namespace arcade::bricks {

Wall::Wall(int columns, int rows, Vec2 brickSize)
    : m_columns(columns),
      m_brickSize(brickSize),
      m_bricks(static_cast<std::size_t>(columns) * rows),
      m_bonuses(m_bricks.size(), Bonus::None)
{}

Wall::Wall(const Level &level, Vec2 brickSize) : Wall(Level::columns, Level::rows, brickSize)
{
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (const BrickKind *kind = brickWith(level.bricks[cell]))
            put(cell, Brick::of(*kind));
        m_bonuses[cell] = Bonus{level.bonuses[cell]};
    }
}

Rect Wall::boxOf(int cell) const
{
    const int row = cell / m_columns;
    const Vec2 corner{cell % m_columns * m_brickSize.x, row * m_brickSize.y};
    return {corner, corner + m_brickSize};
}

std::vector<int> Wall::cellsNear(const Rect &area) const
{
    const auto indexAt = [](double place, double size) {
        return std::max(0, static_cast<int>(place / size));
    };
    const int lastRow = std::min(indexAt(area.max.y, m_brickSize.y), cellCount() / m_columns - 1);
    const int lastColumn = std::min(indexAt(area.max.x, m_brickSize.x), m_columns - 1);
    std::vector<int> cells;
    for (int row = indexAt(area.min.y, m_brickSize.y); row <= lastRow; ++row) {
        for (int column = indexAt(area.min.x, m_brickSize.x); column <= lastColumn; ++column)
            cells.push_back(row * m_columns + column);
    }
    return cells;
}

std::vector<int> Wall::cellsAround(int cell) const
{
    return cellsNear(boxOf(cell).grownBy(1));
}

bool Wall::hasReachableTarget() const
{
    std::vector<bool> isSeen(m_bricks.size());
    std::vector<int> open;
    for (int cell = cellCount() - m_columns; cell < cellCount(); ++cell)
        open.push_back(cell);
    while (!open.empty()) {
        const int cell = open.back();
        open.pop_back();
        if (cell < 0 || cell >= cellCount() || isSeen[cell])
            continue;
        isSeen[cell] = true;
        if (at(cell).isTarget())
            return true;
        if (at(cell).kind)
            continue;
        const int column = cell % m_columns;
        open.insert(open.end(), {cell - m_columns, cell + m_columns, column > 0 ? cell - 1 : cell,
                                 column < m_columns - 1 ? cell + 1 : cell});
    }
    return false;
}

void Wall::put(int cell, const Brick &brick)
{
    m_targetCount += static_cast<int>(brick.isTarget()) - static_cast<int>(at(cell).isTarget());
    m_bricks[cell] = brick;
}

Bonus Wall::takeBonus(int cell)
{
    return std::exchange(m_bonuses[cell], Bonus::None);
}

} // namespace arcade::bricks
