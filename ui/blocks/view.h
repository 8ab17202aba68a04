#pragma once

#include "ui/canvas/game_view.h"

#include <QCoreApplication>

namespace arcade::blocks {

class View final : public GameView
{
    Q_DECLARE_TR_FUNCTIONS(arcade::blocks::View)

public:
    QMarginsF hudMargins(const Match &match) const override;
    void drawField(Scene &scene, const Shot &shot) override;
    void drawHud(Scene &scene, const Shot &shot) const override;
    std::optional<std::size_t> stamp(const Match &match) const override;
    double goalHeight(const Match &match) const override;
    QPointF countdownPlace(const Match &match) const override;

private:
    static void addTetrPanels(Layer &layer, const Shot &shot);
    static void addVerdict(Layer &layer, const Shot &shot, int seat);
};

} // namespace arcade::blocks
