#pragma once

#include "ui/canvas/effects.h"
#include "ui/canvas/game_view.h"

namespace arcade {

/// Lays out one match's picture: the game's view, its effects and the countdown.
class Stage
{
public:
    Stage(std::unique_ptr<GameView> view, Briefing briefing);

    void setBriefing(Briefing briefing) { m_briefing = std::move(briefing); }
    void react(const Events &events, Ticks now) { m_effects.start(events, now); }

    void forgetEffects() { m_effects = {}; }

    Scene compose(const Frame &frame, QSize size, qreal pixelRatio);
    /// The field alone, for a small picture.
    Scene composeField(const Frame &frame, QSize size, qreal pixelRatio);

    /// Converts between the field and the pixels of the scene last composed.
    Vec2 toField(QPointF pixel) const { return m_camera.toField(pixel / m_unit); }
    QPointF toPixel(Vec2 place) const { return m_camera.map(place) * m_unit; }

private:
    std::unique_ptr<GameView> m_view;
    Briefing m_briefing;
    Effects m_effects;
    Camera m_camera;
    qreal m_unit = 1;
};

} // namespace arcade
