#pragma once

#include "core/engine/match.h"
#include "core/engine/tape.h"

namespace arcade::test {

/// People mash every button, tilt the stick and point anywhere, on the field and off it. Returns
/// whether the invariants held on every tick.
inline bool mash(Match &match, std::uint64_t seed, Ticks time, Tape *tape = nullptr)
{
    Random random(seed);
    std::vector<Input> inputs(match.setup().seats.size());
    for (Events events; time > Ticks::zero() && !match.status().finished; --time, events.clear()) {
        for (Input &input : inputs) {
            if (!random.oneIn(12))
                continue;
            input.held = {};
            for (int presses = random.between(0, 3); presses > 0; --presses)
                input.held.add(
                    static_cast<Button>(random.between(0, static_cast<int>(Button::Proceed))));
            const double x = random.uniform(-0.2, 1.2) * match.fieldSize().x;
            input.pointer = Point::at({x, random.uniform(-0.2, 1.2) * match.fieldSize().y});
            const int tilt =
                random.oneIn(4) ? random.between(-Stick::fullTilt, Stick::fullTilt) : 0;
            input.stick = {tilt, tilt / 2};
        }
        match.step(inputs, events);
        if (tape)
            tape->append(match.played());
        if (!match.isConsistent())
            return false;
    }
    return true;
}

} // namespace arcade::test
