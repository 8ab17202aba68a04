#pragma once

#include "core/bricks/position.h"

namespace arcade::bricks {

inline constexpr int mostLives = 9;

/// Lets the pickups fall and be caught, and the powers that they gave run out.
void movePickups(const Play &play);

} // namespace arcade::bricks
