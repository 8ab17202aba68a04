#include "app/document.h"

#include "app/files.h"

namespace arcade {

Document Document::read(const Catalogue &catalogue, const QString &path)
{
    const FileContents file = readFile(path, Replay::maxBytes);
    if (!file.error.isEmpty())
        return {.error = aboutFile(path, file.error)};

    const GameEntry *levelGame = findLevelMode(catalogue).game;
    if (Replay::isClaimedBy(file.bytes) || path.endsWith(Replay::suffix) || levelGame == nullptr) {
        auto parsed = Replay::fromBytes(catalogue, file.bytes);
        if (const auto *refusal = std::get_if<Replay::Refusal>(&parsed))
            return {.error = aboutFile(path, refusal->cause)};
        return {.replay = std::get<Replay>(std::move(parsed))};
    }

    LevelSource source = LevelSource::parse(*levelGame->levelKit(), path, file.bytes);
    if (source.isValid())
        return {.levels = std::move(source)};
    return {.error = source.reading.error
                     + (source.reading.isForeign
                            ? u' ' + tr("The file is neither a level set nor a replay.")
                            : QString())};
}

} // namespace arcade
