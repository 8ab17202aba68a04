#pragma once

#include <QString>

namespace arcade {

struct FileContents
{
    QByteArray bytes;
    QString error{};
};

/// Reads one byte more than `limit` at most, which is enough to tell that a file is too large.
FileContents readFile(const QString &path, qint64 limit);
/// Replaces the file as a whole or not at all. Returns a message for the user if that failed.
[[nodiscard]] QString writeFile(const QString &path, const QByteArray &contents);

/// The message, with the file's name before it.
QString aboutFile(const QString &path, const QString &message);
/// A free name beside a damaged file.
QString placeToSetAside(const QString &path);

} // namespace arcade
