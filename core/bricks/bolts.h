#pragma once

#include "core/bricks/position.h"

namespace arcade::bricks {

/// Whether the players have been stuck for so long that seekers come to their aid.
bool needsHelp(const Position &now);

/// Fires the gun and the seekers, and moves their bolts.
void moveBolts(const Play &play);

} // namespace arcade::bricks
