#pragma once

#include "core/physics/interceptor.h"
#include "core/tennis/tennis.h"

namespace arcade::tennis {

/// Keeps its distance from the net. Where the rules allow it, the better grades aim and use spin.
class Bot
{
public:
    Bot(int seat, Player grade) : m_seat(seat), m_grade(grade), m_interceptor(grade) {}

    Input think(const Tennis &game, Random &random);

    bool operator==(const Bot &) const = default;

private:
    Interceptor::Stroke planStroke(const Tennis &game) const;

    int m_seat;
    Player m_grade;
    Interceptor m_interceptor;
};

} // namespace arcade::tennis
