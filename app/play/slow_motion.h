#pragma once

#include "core/engine/timeline.h"

#include <deque>

namespace arcade {

/// Shows the last moments of a match again, slowly.
class SlowMotion
{
public:
    /// Call it after each tick of the match. It keeps a snapshot now and then.
    void follow(const Match &match, const Tape &tape);
    void begin(const Tape &tape);
    /// One tick of real time. Returns whether there is more to show.
    bool tick(const Tape &tape, Events &events);

    const Match &match() const { return m_snapshots.front().match; }
    /// See Frame::blend. `shareOfTick` is that of real time.
    double blend(double shareOfTick) const;

private:
    std::deque<Playback> m_snapshots;
    int m_sinceStep = 0;
};

} // namespace arcade
