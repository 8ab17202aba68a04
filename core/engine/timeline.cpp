#include "core/engine/timeline.h"

#include <utility>

namespace arcade {

void Playback::step(const Tape &tape, Events &events)
{
    tape.advance(cursor);
    match.repeat(cursor.inputs, events);
}

void Playback::runUntil(const Tape &tape, Ticks time)
{
    for (Events unseen; cursor.time < time && !isAtEnd(tape); unseen.clear())
        step(tape, unseen);
}

Timeline::Timeline(Match start, Tape tape, Ticks spacing, const std::function<bool()> &isCancelled)
    : m_tape(std::move(tape)), m_spacing(spacing)
{
    Playback now{std::move(start), m_tape.begin()};
    int chapter = now.match.status().chapter;
    for (Events unseen; !now.isAtEnd(m_tape); unseen.clear()) {
        if (now.cursor.time % spacing == Ticks::zero())
            m_snapshots.push_back(now);
        if (now.cursor.time.count() % ticksPerSecond == 0 && isCancelled && isCancelled())
            break;
        now.step(m_tape, unseen);
        if (std::exchange(chapter, now.match.status().chapter) != now.match.status().chapter)
            m_marks.push_back(now.cursor.time);
    }
    m_snapshots.push_back(std::move(now));
}

Playback Timeline::at(Ticks time) const
{
    time = std::clamp(time, Ticks::zero(), end().cursor.time);
    Playback playback = m_snapshots.at(time / m_spacing);
    playback.runUntil(m_tape, time);
    return playback;
}

Tape record(Match &match, Ticks limit)
{
    Tape tape(match.setup().seatCount());
    for (Events unseen; match.elapsed() < limit && !match.status().finished; unseen.clear()) {
        match.step({}, unseen);
        tape.append(match.played());
    }
    return tape;
}

} // namespace arcade
