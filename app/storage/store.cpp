#include "app/storage/store.h"

#include "app/files.h"
#include "app/storage/scribe.h"

#include <QDir>
#include <QLockFile>

using namespace Qt::StringLiterals;

namespace arcade {

struct Store::Writer
{
    QString path;
    IniFile::Kind kind;
    Scribe &scribe;
    /// Kept after a failure, for the next try.
    Changes pending{};

    bool write(const Changes &changes)
    {
        pending.insert(changes);
        const QString shownPath = QDir::toNativeSeparators(path);
        constexpr int patienceInMilliseconds = 10'000;
        QLockFile lock(path + u".guard"_s);
        if (!lock.tryLock(patienceInMilliseconds))
            return false;

        IniFile file = IniFile::read(path, kind);
        if (file.condition == IniFile::Condition::Unreadable)
            return false;
        if (file.condition == IniFile::Condition::Newer) {
            scribe.report(tr("%1 comes from a newer version and is left as it is. Changes last "
                             "until you quit.")
                              .arg(shownPath));
            return true;
        }
        if (file.condition == IniFile::Condition::Damaged) {
            const QString aside = placeToSetAside(path);
            if (!QFile::copy(path, aside))
                return false;
            scribe.report(
                tr("%1 was damaged. What could be read is kept, and the file was set aside as %2.")
                    .arg(shownPath, QFileInfo(aside).fileName()));
        }

        file.texts.insert(pending);
        file.texts.removeIf([](const auto &entry) { return entry.value().isEmpty(); });
        if (!file.write(path, kind))
            return false;
        pending.clear();
        return true;
    }
};

Store::Store(QString path, IniFile::Kind kind, Scribe &scribe)
    : m_scribe(scribe), m_writer(std::make_shared<Writer>(Writer{std::move(path), kind, scribe}))
{
    const IniFile file = IniFile::read(m_writer->path, kind);
    m_texts = file.texts;
    // From the event loop, so that what the user is told comes in their language.
    if (file.condition != IniFile::Condition::Sound)
        QTimer::singleShot(0, this, [this] { post({}); });

    // Typing a name changes a value with every letter.
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(std::chrono::milliseconds(300));
    connect(&m_saveTimer, &QTimer::timeout, this, &Store::save);
}

QStringList Store::keysIn(const QString &group) const
{
    const QString prefix = group + u'/';
    QStringList keys;
    for (auto entry = m_texts.lowerBound(prefix);
         entry != m_texts.end() && entry.key().startsWith(prefix); ++entry)
        keys.append(entry.key());
    return keys;
}

void Store::setText(const QString &key, const QString &text)
{
    if (text.isEmpty())
        m_texts.remove(key);
    else
        m_texts.insert(key, text);
    m_unsaved.insert(key, text);
    m_saveTimer.start();
}

void Store::save()
{
    m_saveTimer.stop();
    if (!m_unsaved.isEmpty())
        post(std::exchange(m_unsaved, {}));
}

void Store::post(const Changes &changes)
{
    m_scribe.post([writer = m_writer, changes] { return writer->write(changes); });
}

} // namespace arcade
