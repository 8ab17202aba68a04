#pragma once

#include "app/storage/result_store.h"
#include "app/storage/settings.h"

#include <QDir>

namespace arcade {

/// All that the program keeps, in one folder.
struct Storage
{
    explicit Storage(const QDir &folder)
        : settingsFile(folder.absoluteFilePath(QStringLiteral("settings.ini"))),
          resultsFile(folder.absoluteFilePath(QStringLiteral("results.ini"))),
          levelFolder(folder.absoluteFilePath(QStringLiteral("levels")))
    {}

    Store settingsFile;
    Store resultsFile;
    /// For the level sets that the user makes.
    QString levelFolder;
    Settings settings{settingsFile};
    ResultStore results{resultsFile};
};

} // namespace arcade
