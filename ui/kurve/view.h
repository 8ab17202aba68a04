#pragma once

#include "ui/canvas/game_view.h"
#include "ui/kurve/trail_sheet.h"

#include <QCoreApplication>

namespace arcade::kurve {

class View final : public GameView
{
    Q_DECLARE_TR_FUNCTIONS(arcade::kurve::View)

public:
    QMarginsF hudMargins(const Match &match) const override;
    void drawField(Scene &scene, const Shot &shot) override;
    void drawHud(Scene &scene, const Shot &shot) const override;
    QPointF countdownPlace(const Match &match) const override;

private:
    TrailSheet m_trails;
};

} // namespace arcade::kurve
