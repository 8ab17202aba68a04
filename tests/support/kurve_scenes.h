#pragma once

#include "core/kurve/kurve.h"
#include "tests/support/play.h"

namespace arcade::test {

struct KurveStart
{
    Vec2 place;
    double degrees = 0;
};

/// A running round with these heads and an otherwise empty field.
inline kurve::Position kurveRound(const Setup &setup, const std::vector<KurveStart> &starts)
{
    kurve::Position position = kurve::Kurve(setup).position();
    position.phase = kurve::Phase::Running;
    position.trails = kurve::Trails(static_cast<int>(starts.size()));
    for (int seat = 0; seat < std::ssize(starts); ++seat) {
        position.curves[seat].head = {starts[seat].place};
        position.curves[seat].heading = {starts[seat].degrees};
        position.trails.extend(seat, starts[seat].place);
    }
    return position;
}

} // namespace arcade::test
