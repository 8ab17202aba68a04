#pragma once

#include "ui/game_entry.h"
#include "ui/levels/level_kit.h"

namespace arcade {

/// A level set, read from a file.
struct LevelSource
{
    Q_DECLARE_TR_FUNCTIONS(arcade::LevelSource)

public:
    static constexpr qint64 maxBytes = 8 << 20;

    /// A failure is in the reading's error, which then names the file.
    static LevelSource read(const LevelKit &kit, const QString &path);

    static LevelSource parse(const LevelKit &kit, const QString &path, const QByteArray &bytes);

    QString path;
    LevelReading reading;
    LevelSet set{};

    bool isValid() const { return reading.error.isEmpty(); }
    int levelCount() const { return static_cast<int>(reading.levels.size()); }
};

/// A mode that plays level sets.
struct LevelMode
{
    const GameEntry *game = nullptr;
    const ModeInfo *mode = nullptr;
};

/// The first in the catalogue. Both are null if there is none.
LevelMode findLevelMode(const Catalogue &catalogue);

} // namespace arcade
