#pragma once

#include "ui/game_entry.h"

namespace arcade::bricks {

const GameEntry &entry();

} // namespace arcade::bricks
