#pragma once

#include "ui/levels/level_kit.h"

namespace arcade::bricks {

const LevelKit &kit();

} // namespace arcade::bricks
