#pragma once

#include "core/kurve/kurve.h"

namespace arcade::kurve {

/// A computer player's imagination: where its curve would go, and what it would run into. It uses
/// only what is on the screen, and expects the other heads to go straight.
class Foresight
{
public:
    static constexpr Ticks stepTime = Frames(2);

    /// An imagined head.
    struct Probe
    {
        Vec2 place;
        Vec2 direction;
        int steps = 0;
        /// Degrees turned since the start, with their sign.
        double turned = 0;
    };

    /// `margin` is the room it wants to spare on each side.
    Foresight(const Kurve &game, int seat, double margin);

    Probe start() const;
    double degreesPerStep() const { return m_degreesPerStep; }

    /// `isNewPress` matters only to a curve that turns in corners.
    void advance(Probe &probe, int steering, bool isNewPress) const;
    bool isDangerous(const Probe &probe) const;

    /// How many steps from the start the best path onwards from `probe` lasts, up to `horizon`.
    /// It gives up after `effort` tries at a further manoeuvre.
    int longestEscape(const Probe &probe, int horizon, int effort) const;

private:
    struct Rival
    {
        Vec2 head;
        Vec2 step;
        double radius;
    };

    /// Returns whether the probe survives.
    bool manoeuvre(Probe &probe, int steering) const;

    const Round &m_round;
    const Curve &m_curve;
    int m_seat;
    double m_radius;
    bool m_wraps;
    double m_stepLength;
    double m_degreesPerStep;
    /// Rotations to the right: of the heading in a step, and of that step's chord.
    Vec2 m_turn;
    Vec2 m_chordTurn;
    /// How far the walls will move in during each step.
    double m_closingPerStep;
    std::vector<Rival> m_rivals;
};

} // namespace arcade::kurve
