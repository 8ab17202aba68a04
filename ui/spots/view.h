#pragma once

#include "ui/canvas/game_view.h"

#include <QCoreApplication>

namespace arcade::spots {

class View final : public GameView
{
    Q_DECLARE_TR_FUNCTIONS(arcade::spots::View)

public:
    QMarginsF hudMargins() const override;
    void drawField(Scene &scene, const Shot &shot) override;
    void drawHud(Scene &scene, const Shot &shot) const override;
};

} // namespace arcade::spots
