#include "app/storage/store.h"

#include <QDateTime>
#include <QDir>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

constexpr QLatin1String versionKey("format/version");

} // namespace

Store::Store(QString path) : m_path(std::move(path))
{
    const QSettings file(m_path, QSettings::IniFormat);
    for (const QString &key : file.allKeys()) {
        // QSettings takes a comma that was typed by hand for the separator of a list.
        m_texts.insert(key.toLower(), file.value(key).toStringList().join(u", ").trimmed());
    }
    // Only now: the file is parsed as it is read.
    m_isDamaged = file.status() == QSettings::FormatError;

    // Typing a name changes a value with every letter.
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(std::chrono::milliseconds(300));
    connect(&m_saveTimer, &QTimer::timeout, this, &Store::save);
}

Store::~Store()
{
    save();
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
    if (m_unsaved.isEmpty())
        return;
    const QString shownPath = QDir::toNativeSeparators(m_path);
    if (text(versionKey).toInt() > formatVersion) {
        reportOnce(
            tr("%1 comes from a newer version and is left as it is. Changes last until you quit.")
                .arg(shownPath));
        return;
    }
    const QString cannotWrite =
        tr("%1 cannot be written. Changes last until you quit.").arg(shownPath);
    if (m_isDamaged && !keepCopyOfDamagedFile()) {
        reportOnce(cannotWrite);
        return;
    }
    m_isDamaged = false;

    QSettings file(m_path, QSettings::IniFormat);
    for (const QString &key : file.allKeys()) {
        if (m_unsaved.contains(key.toLower()))
            file.remove(key);
    }
    for (const auto &[key, text] : m_unsaved.asKeyValueRange()) {
        if (!text.isEmpty())
            file.setValue(key, text);
    }
    file.setValue(versionKey, formatVersion);
    file.sync();
    if (file.status() == QSettings::AccessError)
        reportOnce(cannotWrite);
    else
        m_unsaved.clear();
}

bool Store::keepCopyOfDamagedFile() const
{
    const QString time = QDateTime::currentDateTime().toString(u"yyyyMMdd-hhmmss"_s);
    return QFile::copy(m_path, m_path + u".damaged-"_s + time);
}

void Store::reportOnce(const QString &message)
{
    if (!std::exchange(m_hasReported, true))
        Q_EMIT savingFailed(message);
}

} // namespace arcade
