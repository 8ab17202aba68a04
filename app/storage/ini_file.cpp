#include "app/storage/ini_file.h"

#include <QSettings>
#include <QTemporaryFile>

namespace arcade {
namespace {

constexpr QLatin1String versionKey("format/version");
constexpr QLatin1String countKey("format/entries");
constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

/// QSettings reports such a line only to its first reader, and an open quote not at all, although
/// that swallows all lines that follow.
bool isBroken(const QByteArray &line)
{
    QByteArray text = line.trimmed();
    if (text.contains('\0'))
        return true;
    if (text.isEmpty() || text.startsWith(';') || text.startsWith('#'))
        return false;
    if (text.startsWith('['))
        return !text.contains(']');
    return !text.contains('=') || text.replace("\\\\", "").replace("\\\"", "").count('"') % 2 != 0;
}

IniFile parse(const QString &path)
{
    IniFile parsed;
    const QSettings file(path, QSettings::IniFormat);
    for (const QString &key : file.allKeys()) {
        // QSettings takes a comma that was typed by hand for the separator of a list.
        parsed.texts.insert(key.toLower(), file.value(key).toStringList().join(u", ").trimmed());
    }
    return parsed;
}

} // namespace

IniFile IniFile::read(const QString &path, Kind kind)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {{}, file.exists() ? Condition::Unreadable : Condition::Sound};
    const QByteArray bytes = file.readAll();

    QByteArrayList lines =
        bytes.mid(bytes.startsWith(byteOrderMark) ? byteOrderMark.size() : 0).split('\n');
    const bool hadBrokenLines = lines.removeIf(isBroken) > 0;
    QTemporaryFile cleaned;
    if (const QByteArray readable = lines.join('\n'); readable != bytes) {
        if (!cleaned.open() || cleaned.write(readable) < 0 || !cleaned.flush())
            return {{}, Condition::Unreadable};
    }
    IniFile contents = parse(cleaned.isOpen() ? cleaned.fileName() : path);

    const int version = contents.texts.take(versionKey).toInt();
    const QString count = contents.texts.take(countKey);
    if (version > formatVersion)
        contents.condition = Condition::Newer;
    else if (hadBrokenLines
             || (kind == Kind::Counted
                 && (count.isEmpty() || count.toInt() > contents.texts.size())))
        contents.condition = Condition::Damaged;
    return contents;
}

bool IniFile::write(const QString &path, Kind kind) const
{
    QSettings file(path, QSettings::IniFormat);
    file.clear();
    file.setValue(versionKey, QString::number(formatVersion));
    if (kind == Kind::Counted)
        file.setValue(countKey, QString::number(texts.size()));
    for (auto entry = texts.begin(); entry != texts.end(); ++entry)
        file.setValue(entry.key(), entry.value());
    file.sync();
    // A format error in the old contents hides a failure to write the new.
    if (file.status() != QSettings::FormatError)
        return file.status() == QSettings::NoError;
    return read(path, kind).texts.size() == texts.size();
}

} // namespace arcade
