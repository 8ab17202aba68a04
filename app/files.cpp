#include "app/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

namespace arcade {

QString writeFile(const QString &path, const QByteArray &contents)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size() && file.commit())
        return {};
    return QCoreApplication::translate("arcade::Files", "Cannot write %1: %2")
        .arg(QDir::toNativeSeparators(path), file.errorString());
}

} // namespace arcade
