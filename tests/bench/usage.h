#pragma once

#include <QtGlobal>

namespace arcade::bench {

/// What a process has used so far, as Linux tells it.
struct Usage
{
    static Usage ofProcess(qint64 id);

    double cpuMilliseconds = 0;
    double wakeUps = 0;
    /// Resident, now.
    double megabytes = 0;
};

} // namespace arcade::bench
