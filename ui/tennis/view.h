#pragma once

#include "ui/canvas/game_view.h"

#include <QCoreApplication>

namespace arcade::tennis {

class View final : public GameView
{
    Q_DECLARE_TR_FUNCTIONS(arcade::tennis::View)

public:
    QMarginsF hudMargins(const Match &match) const override;
    void drawField(Scene &scene, const Shot &shot) override;
    void drawHud(Scene &scene, const Shot &shot) const override;
    QList<Tracer> tracers(const Shot &shot) const override;
    QPointF countdownPlace(const Match & /*match*/) const override { return {0.5, 0.5}; }
};

} // namespace arcade::tennis
