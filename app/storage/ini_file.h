#pragma once

#include <QMap>
#include <QString>

namespace arcade {

/// The texts in an INI file by key, read and written through QSettings, which by itself would miss
/// most damage and write over the rest.
struct IniFile
{
    static constexpr int formatVersion = 1;

    enum class Kind {
        Editable, ///< People may write it by hand.
        Counted,  ///< It states how many entries it has, so that any loss shows.
    };
    enum class Condition { Sound, Damaged, Newer, Unreadable };

    /// Of a damaged file, all that is readable. A missing file is sound and empty.
    static IniFile read(const QString &path, Kind kind);
    /// Replaces the file as a whole or not at all.
    [[nodiscard]] bool write(const QString &path, Kind kind) const;

    /// Keys are in lower case.
    QMap<QString, QString> texts;
    Condition condition = Condition::Sound;
};

} // namespace arcade
