#pragma once

#include "app/input/gamepads.h"
#include "app/input/pad_seating.h"
#include "app/play/frame_clock.h"

namespace arcade {

class Lobby;
class PlayInput;

/// Sends what the gamepads do to where the focus is: into the match, or as keys to the widgets.
class PadRouter : public QObject
{
    Q_OBJECT

public:
    PadRouter(PadRoster &roster, Lobby &lobby, PlayInput &play, Clock clock, QObject *parent);

    Gamepads &gamepads() const { return *m_gamepads; }

private:
    void press(int pad, const Key &button, bool isStick);
    /// Whether it only continues a run of presses that began in play.
    bool isMashing(const Key &button, bool isInPlay);

    PadRoster &m_roster;
    Lobby &m_lobby;
    PlayInput &m_play;
    Clock m_clock;
    Gamepads *m_gamepads;
    std::optional<std::chrono::nanoseconds> m_lastMash;
};

} // namespace arcade
