#pragma once

#include "core/engine/game_info.h"
#include "core/engine/ticks.h"

#include <QString>

namespace arcade {

/// For a column or a panel: "1,250" or "1:07.25".
QString scoreFigure(int score, ScoreUnit unit);
/// With its unit, where it has one: "1,250 points".
QString scoreInWords(int score, ScoreUnit unit);
/// A difference in hundredths of a second, with its sign: "+1.25".
QString gapFigure(int hundredths);
/// Whole seconds as minutes and seconds: "1:07".
QString clockFigure(int seconds);
QString clockFigure(Ticks time);

QString wholeFigure(int value);

/// With a plus sign for a gain.
QString signedFigure(int value);

/// With two decimals.
QString decimalFigure(double value);

QString fractionFigure(int part, int whole);

/// Rounded up, as a clock that runs down shows them.
int secondsLeft(Ticks time);

} // namespace arcade
