#pragma once

#include <cstdint>
#include <vector>

namespace arcade {

enum class Cue {
    Return,
    Bounce,
    /// Five notes of a scale, so that a run of hits makes a tune.
    Hit,
    LastHit = Hit + 4,
    Crash,
    Penalty,
    Landing,
    Clear,
    Blast,
    Shot,
    Gain,
    Milestone,
    Shift,
    Turn,
    Swap,
    Count,
    Go,
    Victory,
    Defeat,
};

inline constexpr int cueCount = static_cast<int>(Cue::Defeat) + 1;
inline constexpr int sampleRate = 44100;

/// One channel of samples. It begins and ends in silence, and is as loud as every other cue, but
/// for those that come with each key press, which are half as loud.
std::vector<std::int16_t> synthesise(Cue cue);

} // namespace arcade
