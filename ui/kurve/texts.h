#pragma once

#include "ui/game_entry.h"

namespace arcade::kurve {

class Texts
{
    Q_DECLARE_TR_FUNCTIONS(arcade::kurve::Texts)

public:
    static ModeText ofMode(std::string_view mode);
    static HelpText help();
};

} // namespace arcade::kurve
