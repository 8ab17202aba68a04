#include "app/files.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>

using namespace Qt::StringLiterals;

namespace arcade {

FileContents readFile(const QString &path, qint64 limit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {{}, file.errorString()};
    // A pipe tells no size, and QFile would allocate all that is asked for.
    return {file.read(file.size() > 0 ? std::min(file.size(), limit + 1) : limit + 1)};
}

QString writeFile(const QString &path, const QByteArray &contents)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size() && file.commit())
        return {};
    return QCoreApplication::translate("arcade::Files", "Cannot write %1: %2")
        .arg(QDir::toNativeSeparators(path), file.errorString());
}

QString aboutFile(const QString &path, const QString &message)
{
    return u"%1: %2"_s.arg(QDir::toNativeSeparators(path), message);
}

QString placeToSetAside(const QString &path)
{
    return path + u".damaged-"_s + QDateTime::currentDateTime().toString(u"yyyyMMdd-hhmmsszzz");
}

} // namespace arcade
