#pragma once

#include "core/engine/ticks.h"

#include <QTimer>

#include <functional>

namespace arcade {

/// Monotonic time. Tests supply their own.
using Clock = std::function<std::chrono::nanoseconds()>;

std::chrono::nanoseconds steadyClock();

/// Wakes its owner at the display's rate, and tells how much time has really passed.
class FrameClock : public QObject
{
    Q_OBJECT

public:
    explicit FrameClock(Clock clock);

    bool isRunning() const { return m_timer.isActive(); }
    void setRunning(bool runs);
    void setRefreshRate(double framesEachSecond);
    /// Skips the frames within that time, up to a quarter of a second.
    void rest(std::chrono::milliseconds time);
    /// The time since the last call, or since it began to run.
    std::chrono::nanoseconds lap();
    /// The most of a lap to play. After a hiccup a game slips behind the clock, rather than rush
    /// where nobody can react.
    std::chrono::nanoseconds longestCatchUp() const;

Q_SIGNALS:
    void due();

private:
    Clock m_clock;
    QTimer m_timer;
    std::chrono::milliseconds m_frameTime{};
    std::chrono::nanoseconds m_lastLap{};
};

} // namespace arcade
