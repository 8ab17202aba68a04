#pragma once

#include "ui/game_entry.h"

namespace arcade::spots {

const GameEntry &entry();

} // namespace arcade::spots
