#pragma once

#include "core/bricks/bricks.h"
#include "core/physics/interceptor.h"

namespace arcade::bricks {

/// Plays with the keys.
class Bot
{
public:
    Bot(int /*seat*/, Player grade) : m_interceptor(grade) {}

    Input think(const Bricks &game, Random &random);

    bool operator==(const Bot &) const = default;

private:
    Interceptor m_interceptor;
    Countdown m_breather;
};

} // namespace arcade::bricks
