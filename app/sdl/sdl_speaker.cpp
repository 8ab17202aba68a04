#include "app/platform.h"
#include "app/sdl/subsystem.h"
#include "app/sound/speaker.h"

#include <SDL_mixer.h>
#include <array>
#include <cmath>
#include <numbers>

namespace arcade {
namespace {

/// 23 ms. Half of that would wake the processor more often than the picture does.
constexpr int bufferFrames = 1024;
constexpr int voices = 10;

class SdlSpeaker final : public Speaker
{
public:
    SdlSpeaker()
        : m_isOpen(m_audio.isRunning()
                   && Mix_OpenAudioDevice(sampleRate, AUDIO_S16SYS, 2, bufferFrames, nullptr, 0)
                          == 0)
    {
        if (m_isOpen)
            Mix_AllocateChannels(voices);
    }
    ~SdlSpeaker() override
    {
        if (m_isOpen)
            Mix_CloseAudio();
    }

    bool isOpen() const { return m_isOpen; }

    void play(Cue cue, double pan, double volume) override
    {
        // Cutting off another sound would click.
        const int voice = Mix_GroupAvailable(-1);
        if (voice < 0)
            return;
        const double angle = (pan + 1) * std::numbers::pi / 4;
        Mix_SetPanning(voice, static_cast<Uint8>(255 * std::cos(angle)),
                       static_cast<Uint8>(255 * std::sin(angle)));
        Mix_Volume(voice, static_cast<int>(std::ceil(volume * MIX_MAX_VOLUME)));
        Mix_PlayChannel(voice, &chunkOf(cue), 0);
    }

private:
    struct Clip
    {
        std::vector<std::int16_t> stereo;
        Mix_Chunk chunk{};
    };

    Mix_Chunk &chunkOf(Cue cue)
    {
        Clip &clip = m_clips.at(static_cast<std::size_t>(cue));
        if (clip.stereo.empty()) {
            for (const std::int16_t sample : synthesise(cue))
                clip.stereo.insert(clip.stereo.end(), 2, sample);
            clip.chunk = {0, reinterpret_cast<Uint8 *>(clip.stereo.data()),
                          static_cast<Uint32>(clip.stereo.size() * sizeof(std::int16_t)),
                          MIX_MAX_VOLUME};
        }
        return clip.chunk;
    }

    std::array<Clip, cueCount> m_clips;
    SdlSubsystem m_audio{SDL_INIT_AUDIO};
    bool m_isOpen;
};

} // namespace

std::unique_ptr<Speaker> Speaker::open()
{
    // Without a sound card, ALSA complains at length.
    std::unique_ptr<SdlSpeaker> speaker;
    platform::withoutErrorOutput([&speaker] { speaker = std::make_unique<SdlSpeaker>(); });
    return speaker->isOpen() ? std::move(speaker) : nullptr;
}

} // namespace arcade
