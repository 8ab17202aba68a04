#include "app/replay/loader.h"

namespace arcade {

void Loader::load(const Replay &replay, Ticks spacing, Receiver receive)
{
    cancel();
    const auto result = std::make_shared<std::shared_ptr<const Timeline>>();
    m_thread.reset(QThread::create([replay, spacing, result] {
        const auto isCancelled = [] { return QThread::currentThread()->isInterruptionRequested(); };
        auto timeline = std::make_shared<Timeline>(replay.game->start(replay.setup), replay.tape,
                                                   spacing, isCancelled);
        if (replay.endsLike(timeline->end().match))
            *result = std::move(timeline);
    }));
    // With the thread as the context, a cancelled load delivers nothing.
    connect(m_thread.get(), &QThread::finished, m_thread.get(),
            [this, result, receive = std::move(receive)] {
                m_thread->wait();
                m_thread.release()->deleteLater();
                receive(*result);
            });
    m_thread->start();
}

void Loader::cancel()
{
    if (!m_thread)
        return;
    m_thread->requestInterruption();
    m_thread->wait();
    m_thread.reset();
}

} // namespace arcade
