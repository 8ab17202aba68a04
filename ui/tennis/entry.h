#pragma once

#include "ui/game_entry.h"

namespace arcade::tennis {

const GameEntry &entry();

} // namespace arcade::tennis
