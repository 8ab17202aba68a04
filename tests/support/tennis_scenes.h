#pragma once

#include "core/tennis/tennis.h"

namespace arcade::test {

/// The ball in flight, at a given score.
inline tennis::Tennis rally(const Setup &setup, Vec2 place, Vec2 velocity, int left = 0,
                            int right = 0)
{
    tennis::Position position = tennis::Tennis(setup).position();
    position.serve = {};
    position.ball.body = {place};
    position.ball.velocity = velocity;
    position.sides = {{{left}, {right}}};
    return {setup, position};
}

} // namespace arcade::test
