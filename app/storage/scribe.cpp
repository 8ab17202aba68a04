#include "app/storage/scribe.h"

#include <QDir>

namespace arcade {

Scribe::Scribe(QString folder) : m_folder(std::move(folder))
{
    m_thread.setMaxThreadCount(1);
}

void Scribe::post(std::function<bool()> job)
{
    const QString failure = tr("%1 cannot be written to: it is read-only or its disk is full. You "
                               "can play on, but changes last only until you quit.")
                                .arg(QDir::toNativeSeparators(m_folder));
    m_thread.start([this, job = std::move(job), failure] {
        if (!job())
            report(failure);
    });
}

void Scribe::report(const QString &message)
{
    const auto tell = [this, message] {
        if (m_told.contains(message))
            return;
        m_told.insert(message);
        Q_EMIT problemFound(message);
    };
    QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
}

} // namespace arcade
