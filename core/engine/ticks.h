#pragma once

#include <chrono>

namespace arcade {

inline constexpr int ticksPerSecond = 120;

/// Game time. The rules know no other clock.
using Ticks = std::chrono::duration<int, std::ratio<1, ticksPerSecond>>;

/// The original games state times and speeds in frames.
inline constexpr int framesPerSecond = 60;
using Frames = std::chrono::duration<int, std::ratio<1, framesPerSecond>>;

/// The unit of scores that are times.
using Hundredths = std::chrono::duration<int, std::centi>;

constexpr int toHundredths(Ticks time)
{
    return std::chrono::duration_cast<Hundredths>(time).count();
}

constexpr double perTick(double perSecond)
{
    return perSecond / ticksPerSecond;
}

constexpr double toSeconds(std::chrono::duration<double> time)
{
    return time.count();
}

/// Game time that runs out, one tick at a time.
class Countdown
{
public:
    constexpr Countdown() = default;
    constexpr explicit Countdown(Ticks length) : m_remaining(length) {}

    constexpr Ticks remaining() const { return m_remaining; }
    constexpr bool isRunning() const { return m_remaining > Ticks::zero(); }

    /// True on the one tick that ends the countdown.
    constexpr bool tick() { return isRunning() && --m_remaining == Ticks::zero(); }

    bool operator==(const Countdown &) const = default;

private:
    Ticks m_remaining{};
};

} // namespace arcade
