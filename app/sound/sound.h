#pragma once

#include "app/devices/driver.h"
#include "app/sound/synth.h"
#include "core/engine/match.h"

#include <QTimer>

namespace arcade {

/// Gives events their sounds, and keeps the device open only while a match runs.
class Sound : public QObject
{
    Q_OBJECT

public:
    explicit Sound(QObject *parent);

    /// From 0 to 1.
    void setVolume(double volume);
    void setAwake(bool isAwake);
    bool isDeviceOpen() const { return m_speaker != nullptr; }

    /// `pan` runs from -1 at the left to 1.
    void play(Cue cue, double pan = 0);
    /// `now` is on any clock that runs in real time.
    void react(const Events &events, const Match &match, Ticks now);

private:
    bool needsDevice() const { return m_isAwake && m_volume > 0; }
    void planDevice();
    void switchDevice();

    /// In stereo, each made when it is first needed. Before the speaker, which they must outlive.
    std::map<Cue, std::vector<std::int16_t>> m_clips;
    std::unique_ptr<Speaker> m_speaker;
    QTimer m_deviceTimer;
    double m_volume = 0;
    bool m_isAwake = false;
    std::map<Event::Kind, Ticks> m_lastHeard;
};

} // namespace arcade
