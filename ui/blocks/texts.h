#pragma once

#include "core/blocks/blocks.h"
#include "ui/game_entry.h"

namespace arcade::blocks {

class Texts
{
    Q_DECLARE_TR_FUNCTIONS(arcade::blocks::Texts)

public:
    static ModeText ofMode(std::string_view mode);
    static HelpText help();
    static QList<Statistic> statistics(const Blocks &game);

    /// Both are empty for none.
    static QString nameOf(Spin spin);
    static QString nameOfLines(int lines);
};

} // namespace arcade::blocks
