#pragma once

#include "core/engine/match.h"
#include "core/engine/tape.h"

#include <functional>

namespace arcade {

/// A match at some place on its tape.
struct Playback
{
    Match match;
    Tape::Cursor cursor;

    bool isAtEnd(const Tape &tape) const
    {
        return cursor.time >= tape.length() || match.status().finished;
    }
    void step(const Tape &tape, Events &events);
    void runUntil(const Tape &tape, Ticks time);
};

/// A tape that has been played through once, and can now be entered anywhere.
class Timeline
{
public:
    /// Seeking then takes no longer than simulating this much.
    static constexpr Ticks usualSpacing = std::chrono::seconds(50);

    /// Keeps a snapshot at every `spacing`. Gives up halfway if `isCancelled` ever says so.
    Timeline(Match start, Tape tape, Ticks spacing, const std::function<bool()> &isCancelled = {});

    const Tape &tape() const { return m_tape; }
    /// Where a new round or level begins.
    const std::vector<Ticks> &marks() const { return m_marks; }
    const Playback &end() const { return m_snapshots.back(); }
    Playback at(Ticks time) const;

private:
    Tape m_tape;
    Ticks m_spacing;
    std::vector<Playback> m_snapshots;
    std::vector<Ticks> m_marks;
};

/// Lets the computer players play a new match to its end, or until `limit` has elapsed.
Tape record(Match &match, Ticks limit);

} // namespace arcade
