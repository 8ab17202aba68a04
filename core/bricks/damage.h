#pragma once

#include "core/bricks/position.h"

namespace arcade::bricks {

enum class Blow {
    Ball,
    Bolt,
    Energy, ///< Breaks all but walls at once.
    Blast,  ///< Breaks any target at once.
    Seeker, ///< As a blast, but no merit of the players.
};

/// Returns whether the brick broke.
bool strike(const Play &play, int cell, Blow blow, int seat = 0);
/// Sets off the explosions, growth and healing that are due.
void burnFuses(const Play &play);

} // namespace arcade::bricks
