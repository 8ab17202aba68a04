#pragma once

#include "ui/canvas/game_view.h"

#include <QCoreApplication>

namespace arcade::bricks {

class View final : public GameView
{
    Q_DECLARE_TR_FUNCTIONS(arcade::bricks::View)

public:
    QMarginsF hudMargins(const Match &match) const override;
    void drawField(Scene &scene, const Shot &shot) override;
    void drawHud(Scene &scene, const Shot &shot) const override;
    QList<Tracer> tracers(const Shot &shot) const override;
    double goalHeight(const Match & /*match*/) const override { return 0.55; }
    QPointF countdownPlace(const Match & /*match*/) const override { return {0.5, 0.7}; }

private:
    static void addMessage(Layer &layer, const Shot &shot);
};

} // namespace arcade::bricks
