#pragma once

#include "app/catalogue.h"

namespace arcade::test {

/// Adds a "game" column and one row for each game, or a "game" and a "mode" column and one row for
/// each mode. They hold ids.
void addGameRows();
void addModeRows();
const GameEntry &gameOfRow();
const ModeInfo &modeOfRow();
/// Whether a player who makes no mistake can go on forever in the row's mode.
bool isRowEndless();
/// The arguments that start the row's mode.
QString argumentsOfRow();

} // namespace arcade::test
