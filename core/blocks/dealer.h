#pragma once

#include "core/blocks/rules.h"
#include "core/engine/random.h"

namespace arcade::blocks {

/// The order of the pieces: shuffled bags of all seven, or in Tetr independent draws.
class Dealer
{
public:
    explicit Dealer(std::uint64_t seed) : m_random(seed) {}

    Piece deal(const Rules &rules);

    bool operator==(const Dealer &) const = default;

private:
    Random m_random;
    /// Indices into the tetrominoes.
    std::vector<std::uint8_t> m_bag;
};

} // namespace arcade::blocks
