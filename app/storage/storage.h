#pragma once

#include "app/storage/archive.h"
#include "app/storage/result_store.h"
#include "app/storage/scribe.h"
#include "app/storage/settings.h"

namespace arcade {

/// All that the program keeps, in one folder. Destroying it waits until everything is written.
struct Storage
{
    Storage(const QDir &folder, const Catalogue &games);

    /// Both also keep or remove the replays that go with the results.
    Placing addResult(const Result &result, const Replay &replay);
    void clearResults(const GameEntry &game);

    Catalogue catalogue;
    /// For the level sets that the user makes.
    QString levelFolder;
    Scribe scribe;
    Store settingsFile;
    Store resultsFile;
    Settings settings{settingsFile};
    ResultStore results{resultsFile};
    Archive archive;
};

} // namespace arcade
