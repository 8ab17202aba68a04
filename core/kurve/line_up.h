#pragma once

#include "core/engine/random.h"
#include "core/kurve/curve.h"

#include <vector>

namespace arcade::kurve {

/// What is already drawn when a round is laid out, to show each heading.
inline constexpr double stubLength = 5 * pointSpacing;

/// Random starting places and headings, by seat. Everyone can go straight for a second after the
/// stub and still has room to turn.
std::vector<Curve> lineUp(const Rules &rules, Random &random);

} // namespace arcade::kurve
