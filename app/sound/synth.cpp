#include "app/sound/synth.h"

#include "core/engine/random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace arcade {
namespace {

enum class Timbre { Bell, Soft, Rumble };

/// Times are seconds, and pitches semitones from the A of 440 Hz.
struct Note
{
    Timbre timbre;
    double pitch;
    double length;
    double glide = 0;
    double start = 0;
};

using Notes = std::vector<Note>;

/// The root mean square of the loudest stretch, as a share of full scale.
constexpr double loudness = 0.09;
constexpr int loudnessWindow = sampleRate / 20;
constexpr double attackTime = 0.004;

Notes run(Timbre timbre, std::initializer_list<double> pitches, double step, double length)
{
    Notes notes;
    for (const double pitch : pitches)
        notes.push_back({timbre, pitch, length, 0, step * static_cast<double>(notes.size())});
    return notes;
}

Notes notesOf(Cue cue)
{
    using enum Timbre;
    constexpr std::array pentatonic{3.0, 5.0, 7.0, 10.0, 12.0};
    switch (cue) {
    case Cue::Return:
        return {{Soft, -2, 0.12, -2}};
    case Cue::Bounce:
        return {{Soft, -9, 0.08, -2}};
    case Cue::Crash:
        return {{Rumble, 10, 0.45, -20}, {Soft, -14, 0.35, -14}};
    case Cue::Penalty:
        return run(Soft, {-9, -13}, 0.08, 0.16);
    case Cue::Landing:
        return {{Soft, -16, 0.11, -7}, {Rumble, 0, 0.05}};
    case Cue::Clear:
        return run(Bell, {3, 7, 10, 15}, 0.04, 0.3);
    case Cue::Blast:
        return {{Rumble, 2, 0.3, -14}};
    case Cue::Shot:
        return {{Soft, 12, 0.09, -14}};
    case Cue::Gain:
        return run(Bell, {10, 15}, 0.07, 0.25);
    case Cue::Milestone:
        return run(Bell, {-2, 3, 7, 10, 15}, 0.075, 0.4);
    case Cue::Shift:
        return {{Soft, -5, 0.045}};
    case Cue::Turn:
        return {{Soft, 0, 0.06, 4}};
    case Cue::Swap:
        return run(Soft, {3, -2}, 0.045, 0.08);
    case Cue::Count:
        return {{Bell, -2, 0.2}};
    case Cue::Go:
        return {{Bell, 10, 0.35}};
    case Cue::Victory:
        return run(Bell, {3, 7, 10, 15, 10, 15, 19}, 0.1, 0.5);
    case Cue::Defeat:
        return run(Soft, {-2, -5, -9, -14}, 0.16, 0.45);
    default:
        return {{Bell, pentatonic.at(static_cast<int>(cue) - static_cast<int>(Cue::Hit)), 0.18}};
    }
}

void mixIn(std::vector<double> &samples, const Note &note)
{
    const auto first = static_cast<std::size_t>(note.start * sampleRate);
    const auto count = static_cast<std::size_t>(note.length * sampleRate);
    samples.resize(std::max(samples.size(), first + count + 1));
    Random noise(1);
    std::array<double, 2> smoothed{};
    double phase = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double time = static_cast<double>(index) / sampleRate;
        const double left = 1 - time / note.length;
        const double step = 2 * std::numbers::pi * 440
                            * std::exp2((note.pitch + note.glide * (1 - left)) / 12) / sampleRate;
        phase += step;
        double value = 0;
        if (note.timbre == Timbre::Rumble) {
            smoothed[0] += step * (noise.uniform(-8, 8) - smoothed[0]);
            value = smoothed[1] += step * (smoothed[0] - smoothed[1]);
        } else {
            // Overtones die first, as they do in anything that is struck.
            const double brightness = (note.timbre == Timbre::Bell ? 0.4 : 0.18) * left * left;
            value =
                std::sin(phase) + brightness * (std::sin(2 * phase) + 0.4 * std::sin(3 * phase));
        }
        samples[first + index] += value * std::min(1.0, time / attackTime) * left * left * left;
    }
}

double loudestStretch(const std::vector<double> &samples)
{
    double energy = 0;
    double most = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double leaving = index >= loudnessWindow ? samples[index - loudnessWindow] : 0;
        energy += samples[index] * samples[index] - leaving * leaving;
        most = std::max(most, energy);
    }
    return std::sqrt(most / loudnessWindow);
}

} // namespace

std::vector<std::int16_t> synthesise(Cue cue)
{
    std::vector<double> samples;
    for (const Note &note : notesOf(cue))
        mixIn(samples, note);
    const bool isFrequent =
        cue == Cue::Shift || cue == Cue::Turn || cue == Cue::Shot || cue == Cue::Bounce;
    const double gain = (isFrequent ? 0.5 : 1) * loudness / loudestStretch(samples)
                        * std::numeric_limits<std::int16_t>::max();
    std::vector<std::int16_t> result(samples.size());
    std::ranges::transform(samples, result.begin(), [gain](double sample) {
        return static_cast<std::int16_t>(sample * gain);
    });
    return result;
}

} // namespace arcade
