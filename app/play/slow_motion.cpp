#include "app/play/slow_motion.h"

namespace arcade {
namespace {

constexpr Ticks shownTime = Frames(40);
constexpr Ticks betweenSnapshots = std::chrono::seconds(2);
constexpr int slowness = 4;
/// Ticks of real time for which the last picture stays.
constexpr int lingering = ticksPerSecond / 2;

} // namespace

void SlowMotion::follow(const Match &match, const Tape &tape)
{
    if (m_snapshots.empty() || match.elapsed() - m_snapshots.back().cursor.time >= betweenSnapshots)
        m_snapshots.push_back({match, tape.end()});
    if (m_snapshots.size() > 2)
        m_snapshots.pop_front();
}

void SlowMotion::begin(const Tape &tape)
{
    m_snapshots.front().runUntil(tape, tape.length() - shownTime);
}

bool SlowMotion::tick(const Tape &tape, Events &events)
{
    Playback &shown = m_snapshots.front();
    if (++m_sinceStep == slowness && !shown.isAtEnd(tape)) {
        m_sinceStep = 0;
        shown.step(tape, events);
    }
    return m_sinceStep < lingering;
}

double SlowMotion::blend(double shareOfTick) const
{
    return std::min(1.0, (m_sinceStep + shareOfTick) / slowness);
}

} // namespace arcade
