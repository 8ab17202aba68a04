#pragma once

#include "ui/canvas/game_view.h"

namespace arcade {

/// The short answers to events, and the trails of balls, for all games. An effect is only its event
/// and an age, so it stands still in a pause and needs no updating.
class Effects
{
public:
    static constexpr double widestShake = 4;

    void start(const Events &events, Ticks now);
    bool areRunning(Ticks now) const;
    /// Remembers where the balls are, and draws where they were. It goes below the balls.
    void drawTrails(Layer &layer, const Shot &shot, const QList<Tracer> &balls);
    void draw(Layer &layer, const Shot &shot) const;
    /// How far the field is off its place, in scene units.
    QPointF shake(const Shot &shot) const;

private:
    struct Effect
    {
        Event event;
        Ticks start;
        bool mayFlash;
    };

    struct Trace
    {
        Tracer ball;
        Ticks time;
    };

    QList<Effect> m_effects;
    QList<Trace> m_traces;
    std::optional<Ticks> m_lastFlash;
};

} // namespace arcade
