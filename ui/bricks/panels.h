#pragma once

#include "ui/canvas/game_view.h"

#include <QCoreApplication>

namespace arcade::bricks {

/// What stands beside the field: the score, the level, the lives and the effects that last.
class Panels
{
    Q_DECLARE_TR_FUNCTIONS(arcade::bricks::Panels)

public:
    /// The room that they need.
    static QMarginsF margins(const Match &match);
    static void addTo(Scene &scene, const Shot &shot);

private:
    static void addArcadPanel(Layer &layer, const Shot &shot);
    static void addStanding(Layer &layer, const Shot &shot);
    static void addPowers(Scene &scene, const Shot &shot);
};

} // namespace arcade::bricks
