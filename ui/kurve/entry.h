#pragma once

#include "ui/game_entry.h"

namespace arcade::kurve {

const GameEntry &entry();

} // namespace arcade::kurve
