#pragma once

#include "ui/game_entry.h"

namespace arcade {

/// The games, in the launcher's order. Outside their own folders, nothing else names them.
Catalogue shippedGames();

} // namespace arcade
