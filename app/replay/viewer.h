#pragma once

#include "app/play/frame_clock.h"
#include "app/replay/loader.h"

namespace arcade {

class ReplayScreen;
class Sound;

/// Plays a replay on its screen. It leaves the data folder alone.
class Viewer : public QObject
{
    Q_OBJECT

public:
    Viewer(ReplayScreen &screen, Sound &sound, Clock clock, QObject *parent);

    bool isOpen() const { return m_replay.has_value(); }
    bool isLoading() const { return m_loader.isBusy(); }
    bool isPlaying() const { return m_frames.isRunning(); }
    /// These two need an open replay.
    const Replay &replay() const { return *m_replay; }
    const Match &match() const { return m_now->match; }

    void open(Replay replay);
    void close();
    /// Takes up a changed language or theme.
    void refresh();

    void setPlaying(bool plays);
    void seek(Ticks time);
    /// Runs the ticks that are due.
    void wake();

Q_SIGNALS:
    void refused(const QString &cause);

private:
    Briefing brief() const;
    void show();
    void exportReplay();

    ReplayScreen &m_screen;
    Sound &m_sound;
    FrameClock m_frames;
    Loader m_loader;
    std::optional<Replay> m_replay;
    std::shared_ptr<const Timeline> m_timeline;
    std::optional<Playback> m_now;
    /// The part of a tick that has passed.
    double m_blend = 1;
};

} // namespace arcade
