#pragma once

#include "app/levels/level_source.h"
#include "app/replay/replay.h"

namespace arcade {

/// A file that the user has named, whichever kind it turns out to be. Exactly one member is set.
struct Document
{
    Q_DECLARE_TR_FUNCTIONS(arcade::Document)

public:
    static Document read(const Catalogue &catalogue, const QString &path);

    std::optional<Replay> replay{};
    std::optional<LevelSource> levels{};
    /// It names the file.
    QString error{};
};

} // namespace arcade
