#pragma once

#include "app/replay/replay.h"

#include <QThread>

namespace arcade {

/// Plays a replay through in the background, one at a time.
class Loader : public QObject
{
    Q_OBJECT

public:
    /// Gets null if the replay did not play out as it was recorded.
    using Receiver = std::function<void(std::shared_ptr<const Timeline>)>;

    using QObject::QObject;
    ~Loader() override { cancel(); }

    bool isBusy() const { return m_thread != nullptr; }
    /// See Timeline for `spacing`.
    void load(const Replay &replay, Ticks spacing, Receiver receive);
    void cancel();

private:
    std::unique_ptr<QThread> m_thread;
};

} // namespace arcade
