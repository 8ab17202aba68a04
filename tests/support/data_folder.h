#pragma once

#include "app/catalogue.h"
#include "app/files.h"
#include "app/storage/storage.h"

#include <QTemporaryDir>

namespace arcade::test {

/// A data folder, with one file to begin with if a name is given.
struct DataFolder : QTemporaryDir
{
    explicit DataFolder(const QString &name = {}, const QByteArray &contents = {})
    {
        if (!name.isEmpty()
            && !(QDir().mkpath(QFileInfo(filePath(name)).path())
                 && writeFile(filePath(name), contents).isEmpty()))
            qFatal("Cannot write %s", qPrintable(name));
    }

    Storage open() const { return {path(), shippedGames()}; }
    QByteArray read(const QString &name) const
    {
        return readFile(filePath(name), Replay::maxBytes).bytes;
    }
};

} // namespace arcade::test
