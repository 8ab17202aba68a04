#include "core/engine/angle.h"

#include <cstdint>
#include <numbers>

namespace arcade {

Vec2 Angle::direction() const
{
    // Within 45 degrees of an axis, six terms of each Taylor series are good to ten digits.
    const auto quarterTurns = static_cast<std::int64_t>(degrees / 90 + 0.5 * signOf(degrees));
    const double x = (degrees - 90 * static_cast<double>(quarterTurns)) * (std::numbers::pi / 180);
    double cosine = 1;
    double sine = 1;
    for (int power = 10; power > 0; power -= 2) {
        cosine = 1 - cosine * x * x / (power * (power - 1));
        sine = 1 - sine * x * x / (power * (power + 1));
    }
    sine *= x;

    switch (quarterTurns & 3) {
    case 0:
        return {cosine, sine};
    case 1:
        return {-sine, cosine};
    case 2:
        return {-cosine, -sine};
    default:
        return {sine, -cosine};
    }
}

} // namespace arcade
