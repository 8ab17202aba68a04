#pragma once

#include "ui/result.h"

namespace arcade {

/// Empty for a race that was not completed, which has no time.
std::optional<Result> resultOf(const GameEntry &game, const Match &match, const QDateTime &time);

/// Takes a result that is newer than all others in the table, and drops those that must make room.
Placing rank(const Result &result, ResultTable &table);

} // namespace arcade
