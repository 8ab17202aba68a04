#pragma once

#include "ui/canvas/effects.h"
#include "ui/canvas/game_view.h"

namespace arcade {

/// Lays out one match's picture: the game's view, its effects and the countdown.
class Stage
{
public:
    Stage(std::unique_ptr<GameView> view, Briefing briefing);

    void setBriefing(Briefing briefing);
    void react(const Events &events, Ticks now) { m_effects.start(events, now); }

    void forgetEffects() { m_effects = {}; }

    /// Whether the frame is sure to look like the one last composed.
    bool looksAsBefore(const Frame &frame) const { return m_stamp && m_stamp == stampOf(frame); }
    Scene compose(const Frame &frame, QSize size, qreal pixelRatio);
    /// The field alone, for a small picture.
    Scene composeField(const Frame &frame, QSize size, qreal pixelRatio);

    /// Converts between the field and the pixels of the scene last composed.
    Vec2 toField(QPointF pixel) const { return m_camera.toField(pixel / m_unit); }
    QPointF toPixel(Vec2 place) const { return m_camera.map(place) * m_unit; }

private:
    std::optional<std::size_t> stampOf(const Frame &frame) const;
    std::unique_ptr<GameView> m_view;
    Briefing m_briefing;
    Effects m_effects;
    Camera m_camera;
    qreal m_unit = 1;
    std::optional<std::size_t> m_stamp;
};

} // namespace arcade
