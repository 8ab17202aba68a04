#pragma once

#include "core/bricks/level_file.h"
#include "core/engine/geometry.h"

namespace arcade::bricks {

struct Brick
{
    static Brick of(const BrickKind &kind) { return {&kind, kind.hits, kind.points, kind.colour}; }

    /// Null in an empty cell.
    const BrickKind *kind = nullptr;
    /// Those that it can still take.
    int hits = 0;
    int points = 0;
    int colour = 0;

    bool isTarget() const { return kind != nullptr && kind->isTarget(); }
    bool isVisible() const
    {
        return kind != nullptr && (kind->nature != BrickKind::Nature::Hidden || hits < kind->hits);
    }

    bool operator==(const Brick &) const = default;
};

/// The bricks of a level, in a grid against the ceiling. Cells are numbered row by row.
class Wall
{
public:
    Wall() = default;
    Wall(int columns, int rows, Vec2 brickSize);
    Wall(const Level &level, Vec2 brickSize);

    int cellCount() const { return static_cast<int>(m_bricks.size()); }
    const Brick &at(int cell) const { return m_bricks[cell]; }
    Rect boxOf(int cell) const;
    /// Those that `area` touches, and perhaps a few beside it.
    std::vector<int> cellsNear(const Rect &area) const;
    /// The cell and up to eight around it.
    std::vector<int> cellsAround(int cell) const;

    int targetCount() const { return m_targetCount; }
    /// Whether a ball from below could get to a target without breaking anything solid.
    bool hasReachableTarget() const;

    void put(int cell, const Brick &brick);
    /// A cell gives its bonus once, to whichever brick breaks there first.
    Bonus takeBonus(int cell);

    bool operator==(const Wall &) const = default;

private:
    int m_columns = 1;
    Vec2 m_brickSize;
    std::vector<Brick> m_bricks;
    std::vector<Bonus> m_bonuses;
    int m_targetCount = 0;
};

} // namespace arcade::bricks
