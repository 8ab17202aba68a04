#pragma once

#include "core/engine/random.h"
#include "core/kurve/curve.h"

#include <vector>

namespace arcade::kurve {

/// The steps that are already drawn when a round is laid out, to show each heading.
inline constexpr int stubSteps = 5;

/// Starting places by seat: along the diagonal in random order, with random headings. Everyone
/// can go straight for a second after the stub and still has room to turn.
std::vector<Curve> lineUp(int seatCount, Random &random);

} // namespace arcade::kurve
