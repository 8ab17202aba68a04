#pragma once

#include "core/kurve/kurve.h"
#include "tests/support/play.h"

namespace arcade::test {

struct KurveStart
{
    Vec2 place;
    double degrees = 0;
};

/// A running round with these heads on an otherwise empty field, where no pickup will appear.
inline kurve::Position kurveRound(const Setup &setup, const std::vector<KurveStart> &starts)
{
    const kurve::Kurve game(setup);
    kurve::Position position = game.position();
    kurve::Round &round = position.round;
    position.phase = kurve::Phase::Running;
    round.untilPickup = {};
    round.trails = kurve::Trails(setup.seatCount(), game.fieldSize());
    for (int seat = 0; seat < setup.seatCount(); ++seat) {
        round.curves[seat].head = {starts.at(seat).place};
        round.curves[seat].heading = {starts[seat].degrees};
        round.trails.extend(seat, round.curves[seat]);
    }
    return position;
}

/// Adds a straight line to a seat's trail, long behind its head.
inline void drawOldTrail(kurve::Round &round, int seat, Vec2 from, Vec2 to)
{
    kurve::Curve pen = round.curves[seat];
    const auto steps = static_cast<int>((to - from).length() / kurve::pointSpacing);
    for (int step = 0; step <= steps; ++step) {
        pen.head = {from + (to - from) * step / steps};
        pen.travelled = step * kurve::pointSpacing - 10'000;
        round.trails.extend(seat, pen);
    }
}

/// The same as a line of its own, after which the seat draws on from its head.
inline void drawBarrier(kurve::Round &round, int seat, Vec2 from, Vec2 to)
{
    round.trails.cut(seat);
    drawOldTrail(round, seat, from, to);
    round.trails.cut(seat);
    round.trails.extend(seat, round.curves[seat]);
}

} // namespace arcade::test
