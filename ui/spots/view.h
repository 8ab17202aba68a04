#pragma once

#include "ui/canvas/game_view.h"

#include <QCoreApplication>

namespace arcade::spots {

class Spots;

class View final : public GameView
{
    Q_DECLARE_TR_FUNCTIONS(arcade::spots::View)

public:
    QMarginsF hudMargins(const Match &match) const override;
    void drawField(Scene &scene, const Shot &shot) override;
    void drawHud(Scene &scene, const Shot &shot) const override;

    /// Hits as a share of shots, in per cent.
    static QString accuracyOf(const Spots &game, int seat);

private:
    static void drawClassicHud(Layer &layer, const Shot &shot, const Spots &game);
    static void drawTimedHud(Layer &layer, const Shot &shot, const Spots &game);
};

} // namespace arcade::spots
