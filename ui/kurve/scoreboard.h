#pragma once

#include "ui/canvas/game_view.h"

#include <QCoreApplication>

namespace arcade::kurve {

/// The panel beside the field: the round, the goal and the standings.
class Scoreboard
{
    Q_DECLARE_TR_FUNCTIONS(arcade::kurve::Scoreboard)

public:
    static constexpr double width = 290;

    static void addTo(Layer &layer, const Shot &shot);
};

} // namespace arcade::kurve
