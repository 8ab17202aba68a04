#pragma once

#include "ui/game_entry.h"

namespace arcade::blocks {

const GameEntry &entry();

} // namespace arcade::blocks
