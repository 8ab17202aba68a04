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
    bool hasSetAside = false;

    bool write(const Changes &changes, bool removesDamage = false)
    {
        pending.insert(changes);
        const QString shownPath = QDir::toNativeSeparators(path);
        constexpr std::chrono::seconds patience(10);
        QLockFile lock(path + u".guard"_s);
        // A copy killed while taking the lock leaves one that names no owner, so only its age can
        // free it. A lock that is really held is never taken away.
        lock.setStaleLockTime(patience / 5);
        if (!QDir().mkpath(QFileInfo(path).path()) || !lock.tryLock(patience))
            return false;

        // The same can befall QSettings' own lock, which nobody needs while this one is held.
        QFile::remove(path + u".lock"_s);
        IniFile file = IniFile::read(path, kind);
        if (file.condition == IniFile::Condition::Unreadable)
            return false;
        if (file.condition == IniFile::Condition::Newer) {
            scribe.report(tr("%1 comes from a newer version and is left as it is. Changes last "
                             "until you quit.")
                              .arg(shownPath));
            return true;
        }
        if ((file.condition == IniFile::Condition::Damaged || removesDamage) && !hasSetAside) {
            const QString aside = placeToSetAside(path);
            hasSetAside = QFile::copy(path, aside);
            if (!hasSetAside)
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
        hasSetAside = false;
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

Store::~Store()
{
    // Also what failed earlier: the disk may have room again.
    m_scribe.post([writer = m_writer, changes = m_unsaved] {
        return (changes.isEmpty() && writer->pending.isEmpty()) || writer->write(changes);
    });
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

QStringList Store::keysOnDisk() const
{
    return IniFile::read(m_writer->path, m_writer->kind).texts.keys();
}

void Store::discardDamaged(const QStringList &keys)
{
    Changes removals;
    for (const QString &key : keys) {
        m_texts.remove(key);
        removals.insert(key, {});
    }
    m_scribe.post([writer = m_writer, removals] { return writer->write(removals, true); });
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

std::function<bool()> Store::writtenCheck() const
{
    return [writer = m_writer] { return writer->pending.isEmpty(); };
}

void Store::post(const Changes &changes)
{
    m_scribe.post([writer = m_writer, changes] { return writer->write(changes); });
}

} // namespace arcade
