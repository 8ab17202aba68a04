#include "app/play/frame_clock.h"

namespace arcade {

std::chrono::nanoseconds steadyClock()
{
    return std::chrono::steady_clock::now().time_since_epoch();
}

FrameClock::FrameClock(Clock clock) : m_clock(std::move(clock))
{
    m_timer.setTimerType(Qt::PreciseTimer);
    setRefreshRate(framesPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &FrameClock::due);
}

void FrameClock::setRunning(bool runs)
{
    if (!runs) {
        m_timer.stop();
    } else if (!isRunning()) {
        lap();
        m_timer.start();
    }
}

void FrameClock::setRefreshRate(double framesEachSecond)
{
    // Rounded down: a timer slower than the display would skip frames.
    m_frameTime = std::chrono::milliseconds(
        static_cast<int>(1000 / std::clamp(framesEachSecond, 30.0, 250.0)));
    rest({});
}

void FrameClock::rest(std::chrono::milliseconds time)
{
    constexpr std::chrono::milliseconds longestRest(250);
    // Setting an equal interval would restart it.
    if (const auto interval = std::clamp(time, m_frameTime, longestRest);
        interval != m_timer.intervalAsDuration())
        m_timer.setInterval(interval);
}

std::chrono::nanoseconds FrameClock::lap()
{
    const std::chrono::nanoseconds now = m_clock();
    return now - std::exchange(m_lastLap, now);
}

std::chrono::nanoseconds FrameClock::longestCatchUp() const
{
    const std::chrono::milliseconds rested = m_timer.intervalAsDuration() - m_frameTime;
    return rested + std::chrono::milliseconds(100);
}

} // namespace arcade
