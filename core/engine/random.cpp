#include "core/engine/random.h"

namespace arcade {

int Random::between(int lowest, int highest)
{
    // With 64 bits to draw from, the remainder's bias is far below anything a game could show.
    const auto count = static_cast<std::uint64_t>(std::int64_t{highest} - lowest + 1);
    return lowest + static_cast<int>(m_engine() % count);
}

double Random::uniform(double lowest, double highest)
{
    const double share = static_cast<double>(m_engine() >> 11) * 0x1p-53;
    return lowest + (highest - lowest) * share;
}

double Random::slip()
{
    const double first = uniform(0, 1);
    return first - uniform(0, 1);
}

} // namespace arcade
