#pragma once

#include "core/physics/interceptor.h"
#include "core/tennis/tennis.h"

namespace arcade::tennis {

/// Plays from the baseline.
class Bot
{
public:
    Bot(int seat, Player grade) : m_seat(seat), m_interceptor(grade) {}

    Input think(const Tennis &game, Random &random);

    bool operator==(const Bot &) const = default;

private:
    int m_seat;
    Interceptor m_interceptor;
};

} // namespace arcade::tennis
