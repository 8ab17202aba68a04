#include "app/sound/sound.h"

#include "ui/platform.h"

#include <cmath>
#include <numbers>

namespace arcade {
namespace {

using namespace std::chrono_literals;

/// Time for the first picture to come first.
constexpr auto beforeOpening = 150ms;
/// Time for the longest cue to ring out.
constexpr auto beforeClosing = 1300ms;
/// The same sound many times over is only noise.
constexpr Ticks betweenRepeats = Frames(2);

std::optional<Cue> cueOf(const Event &event, const Setup &setup)
{
    using Kind = Event::Kind;
    const auto ifByPerson = [&](Cue cue) {
        return setup.seats.at(event.seat).isPerson() ? std::optional(cue) : std::nullopt;
    };
    switch (event.kind) {
    case Kind::Return:
        return Cue::Return;
    case Kind::Hit: {
        constexpr int notes = static_cast<int>(Cue::LastHit) - static_cast<int>(Cue::Hit) + 1;
        return static_cast<Cue>(static_cast<int>(Cue::Hit) + event.colour.value_or(0) % notes);
    }
    case Kind::Crash:
        return Cue::Crash;
    case Kind::Penalty:
        return Cue::Penalty;
    case Kind::Landing:
        return Cue::Landing;
    case Kind::Clear:
        return Cue::Clear;
    case Kind::Bounce:
        return Cue::Bounce;
    case Kind::Blast:
        return Cue::Blast;
    case Kind::Shot:
        return Cue::Shot;
    case Kind::Gain:
        return Cue::Gain;
    case Kind::Milestone:
        return Cue::Milestone;
    case Kind::Shift:
        return ifByPerson(Cue::Shift);
    case Kind::Turn:
        return ifByPerson(Cue::Turn);
    case Kind::Swap:
        return ifByPerson(Cue::Swap);
    case Kind::Drop:
        break;
    }
    return std::nullopt;
}

} // namespace

Sound::Sound(QObject *parent) : QObject(parent)
{
    m_deviceTimer.setSingleShot(true);
    connect(&m_deviceTimer, &QTimer::timeout, this, &Sound::switchDevice);
}

void Sound::setVolume(double volume)
{
    if (std::exchange(m_volume, volume) != volume)
        planDevice();
}

void Sound::setAwake(bool isAwake)
{
    if (std::exchange(m_isAwake, isAwake) != isAwake)
        planDevice();
}

void Sound::play(Cue cue, double pan)
{
    if (!m_speaker || m_volume == 0)
        return;
    std::vector<std::int16_t> &clip = m_clips[cue];
    if (clip.empty()) {
        for (const std::int16_t sample : synthesise(cue))
            clip.insert(clip.end(), 2, sample);
    }
    const double angle = (pan + 1) * std::numbers::pi / 4;
    m_speaker->play(clip, std::cos(angle), std::sin(angle), m_volume);
}

void Sound::react(const Events &events, const Match &match, Ticks now)
{
    // Not all the way to one ear, which is tiring under headphones.
    constexpr double widestPan = 0.7;
    for (const Event &event : events) {
        const std::optional<Cue> cue = cueOf(event, match.setup());
        const auto last = m_lastHeard.find(event.kind);
        if (!cue
            || (last != m_lastHeard.end() && std::chrono::abs(now - last->second) < betweenRepeats))
            continue;
        m_lastHeard[event.kind] = now;
        play(*cue, widestPan * std::clamp(2 * event.at.x / match.fieldSize().x - 1, -1.0, 1.0));
    }
}

void Sound::planDevice()
{
    if (needsDevice() == isDeviceOpen())
        m_deviceTimer.stop();
    else
        m_deviceTimer.start(needsDevice() ? beforeOpening : beforeClosing);
}

void Sound::switchDevice()
{
    m_speaker.reset();
    Driver *driver = needsDevice() ? Driver::instance() : nullptr;
    // Without a sound card, ALSA complains at length.
    if (driver)
        platform::withoutErrorOutput([&] { m_speaker = driver->openSpeaker(sampleRate); });
}

} // namespace arcade
