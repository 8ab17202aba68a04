#include "app/devices/sdl/sdl_driver.h"
#include "app/devices/sdl/subsystem.h"

#include <SDL_mixer.h>
#include <array>
#include <cmath>

namespace arcade {

namespace {

/// 23 ms. Half of that would wake the processor more often than the picture does.
constexpr int bufferFrames = 1024;
constexpr int voices = 10;

class SdlSpeaker final : public Speaker
{
public:
    explicit SdlSpeaker(int sampleRate)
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

    void play(std::span<const std::int16_t> stereo, double leftGain, double rightGain,
              double volume) override
    {
        // Cutting off another sound would click.
        const int voice = Mix_GroupAvailable(-1);
        if (voice < 0)
            return;
        // SDL only reads the samples.
        auto *bytes = reinterpret_cast<Uint8 *>(const_cast<std::int16_t *>(stereo.data()));
        m_chunks.at(voice) = {0, bytes, static_cast<Uint32>(stereo.size_bytes()), MIX_MAX_VOLUME};
        Mix_SetPanning(voice, static_cast<Uint8>(255 * leftGain),
                       static_cast<Uint8>(255 * rightGain));
        Mix_Volume(voice, static_cast<int>(std::ceil(volume * MIX_MAX_VOLUME)));
        Mix_PlayChannel(voice, &m_chunks.at(voice), 0);
    }

private:
    std::array<Mix_Chunk, voices> m_chunks{};
    SdlSubsystem m_audio{SDL_INIT_AUDIO};
    bool m_isOpen;
};

} // namespace

std::unique_ptr<Speaker> SdlDriver::openSpeaker(int sampleRate)
{
    auto speaker = std::make_unique<SdlSpeaker>(sampleRate);
    return speaker->isOpen() ? std::move(speaker) : nullptr;
}

} // namespace arcade
