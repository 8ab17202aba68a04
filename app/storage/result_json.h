#pragma once

#include "ui/result.h"

namespace arcade {

/// One line.
QString toJson(const GameInfo &game, const Result &result);
/// Empty unless the text describes a result that the game could have had.
std::optional<Result> resultFromJson(const GameInfo &game, const QString &text);

} // namespace arcade
