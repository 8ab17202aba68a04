#pragma once

#include "core/bricks/level_file.h"
#include "ui/game_entry.h"

namespace arcade::bricks {

class Texts
{
    Q_DECLARE_TR_FUNCTIONS(arcade::bricks::Texts)

public:
    static ModeText ofMode(std::string_view mode);
    static HelpText help();

    static QString describe(const BrickKind &kind);
    static QString nameOf(Bonus bonus);
    /// The name, what it does and for how long.
    static QString describe(Bonus bonus);
    static QString describe(const LevelFile::Fault &fault);

    /// Translated, if the level is one of the game's own.
    static QString titleOf(const Level &level);

private:
    static std::pair<QString, QString> nameAndEffectOf(Bonus bonus);
};

} // namespace arcade::bricks
