#pragma once

#include <QSet>
#include <QThreadPool>

namespace arcade {

/// Does all writing to the data folder, in order and in the background, so that a slow disk never
/// holds up a frame.
class Scribe : public QObject
{
    Q_OBJECT

public:
    explicit Scribe(QString folder);
    ~Scribe() override { finish(); }

    /// `job` returns whether it could write.
    void post(std::function<bool()> job);
    /// Waits for all that was posted.
    void finish() { m_thread.waitForDone(); }
    /// From any thread. Each text is told once, from the event loop.
    void report(const QString &message);

Q_SIGNALS:
    void problemFound(const QString &message);

private:
    QString m_folder;
    QThreadPool m_thread;
    QSet<QString> m_told;
};

} // namespace arcade
