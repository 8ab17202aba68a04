#pragma once

#include "tests/bench/probe/screen.h"

#include <optional>

namespace arcade::bench {

struct Load
{
    /// Of one core.
    double cpuPercent;
    double wakeUpsPerSecond;
    double framesPerSecond;
    /// The 99th percentile.
    double frameGap;
    double megabytes;
};

/// Times are milliseconds. This one is empty if no picture comes.
std::optional<double> timeToFirstPicture(Screen &screen, Instant launched);
Load watch(Screen &screen, qint64 process, std::chrono::seconds time);
/// The median from Left or Right to changed pixels, for games that move in jumps. 0 if none did.
double keyToPixel(Screen &screen);

double quantile(QList<double> values, double share);

} // namespace arcade::bench
