#include "core/blocks/dealer.h"

#include "core/engine/events.h"

#include <numeric>

namespace arcade::blocks {

Piece Dealer::deal(const Rules &rules)
{
    Piece piece{.anchor = rules.spawnAnchor()};
    if (!rules.isModern) {
        const std::span<const Shape> shapes = shapesForSkill(rules.skill);
        piece.shape = &m_random.pick(shapes);
        for (int index = 0; index < piece.cellCount(); ++index)
            piece.colours[index] = static_cast<std::uint8_t>(m_random.between(0, paletteSize - 1));
        return piece;
    }

    if (m_bag.empty()) {
        m_bag.resize(tetrominoes().size());
        std::iota(m_bag.begin(), m_bag.end(), 0);
        m_random.shuffle(m_bag);
    }
    piece.shape = &tetrominoes()[m_bag.back()];
    piece.colours.fill(m_bag.back());
    m_bag.pop_back();
    return piece;
}

} // namespace arcade::blocks
