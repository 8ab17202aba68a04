#include "app/storage/storage.h"

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

/// Only replays that lose their claim go, never a file that the results do not know.
void pruningReplays(Storage &storage, const std::function<void()> &change)
{
    const QSet<QString> before = storage.results.idsWorthAReplay(storage.catalogue);
    change();
    for (const QString &id : before - storage.results.idsWorthAReplay(storage.catalogue))
        storage.archive.removeReplay(id);
}

} // namespace

Storage::Storage(const QDir &folder, const Catalogue &games)
    : catalogue(games),
      levelFolder(folder.absoluteFilePath(u"levels"_s)),
      scribe(folder.absolutePath()),
      settingsFile(folder.absoluteFilePath(u"settings.ini"_s), IniFile::Kind::Editable, scribe),
      resultsFile(folder.absoluteFilePath(u"results.ini"_s), IniFile::Kind::Counted, scribe),
      archive(folder, games, scribe)
{
    // A crash can fall between storing a result and removing its save.
    for (const SavedMatch &saved : QList(archive.unfinished())) {
        if (results.has(*saved.game, saved.id))
            archive.discard(saved.id);
    }
}

Placing Storage::addResult(const Result &result, const Replay &replay)
{
    Placing placing;
    if (replay.fitsAFile())
        archive.keepReplay(result.id, replay);
    pruningReplays(*this, [&] { placing = results.add(*replay.game, result); });
    return placing;
}

void Storage::clearResults(const GameEntry &game)
{
    pruningReplays(*this, [&] { results.clear(game); });
}

} // namespace arcade
