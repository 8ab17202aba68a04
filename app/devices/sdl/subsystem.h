#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace arcade {

/// Keeps one part of SDL running.
class SdlSubsystem
{
public:
    explicit SdlSubsystem(Uint32 flag) : m_flag(flag)
    {
        // SDL would swallow SIGTERM, and with it the chance to save the match.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        m_isRunning = SDL_InitSubSystem(flag) == 0;
    }
    ~SdlSubsystem()
    {
        if (m_isRunning)
            SDL_QuitSubSystem(m_flag);
    }
    SdlSubsystem(const SdlSubsystem &) = delete;
    SdlSubsystem &operator=(const SdlSubsystem &) = delete;

    bool isRunning() const { return m_isRunning; }

private:
    Uint32 m_flag;
    bool m_isRunning = false;
};

} // namespace arcade
