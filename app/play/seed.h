#pragma once

#include <QRandomGenerator>

namespace arcade {

/// Short enough to type after --seed.
inline std::uint64_t freshSeed()
{
    return QRandomGenerator::global()->generate();
}

} // namespace arcade
