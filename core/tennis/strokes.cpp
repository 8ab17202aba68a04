#include "core/tennis/strokes.h"

#include "core/engine/angle.h"
#include "core/engine/ticks.h"

#include <algorithm>

namespace arcade::tennis {
namespace {

constexpr Angle steepestAim{48};
constexpr Angle steepestFlight{58};
constexpr double gainPerReturn = 1.08;
/// High enough that no player, of whatever skill, keeps a rally going there.
constexpr double topSpeed = 2400;
/// Radians per field unit at full spin: about 35 degrees over the length of the court.
constexpr double curvature = 0.00068;

Vec2 heading(double across, Angle slope, double speed)
{
    const Vec2 direction = slope.direction();
    return Vec2{signOf(across) * direction.x, direction.y} * speed;
}

} // namespace

Vec2 zonedReturn(const Rules &rules, const Impact &impact, Random &random)
{
    const double a = random.between(0, 4);
    const double b = random.between(0, 4);
    const auto velocityWith = [&](Vec2 extra, bool flips) {
        const Vec2 speed = rules.ballSpeed + extra * framesPerSecond;
        return Vec2{Rules::faceOf(impact.side).x * speed.x,
                    signOf(impact.velocity.y) * (flips ? -speed.y : speed.y)};
    };

    const double distance = std::abs(impact.offset);
    const double length = rules.racketSize.y;
    if (distance < length / 5)
        return velocityWith({2 * a, 2 * b}, a > b);
    if (distance < length * 4 / 15)
        return velocityWith({a, b}, a > b);
    if (distance <= length / 2)
        return velocityWith({}, false);
    return velocityWith({a, 2 * b}, true);
}

Vec2 aimedReturn(const Rules &rules, const Impact &impact)
{
    const double reach = rules.racketSize.y / 2 + rules.ballRadius;
    const double speed =
        std::clamp(impact.velocity.length() * gainPerReturn, rules.ballSpeed.x, topSpeed);
    return heading(Rules::faceOf(impact.side).x,
                   steepestAim * std::clamp(impact.offset / reach, -1.0, 1.0), speed);
}

Vec2 bent(Vec2 velocity, double spin)
{
    const double speed = velocity.length();
    const Vec2 downwards = Vec2{-velocity.y, velocity.x} * signOf(velocity.x);
    const Vec2 turned = velocity + downwards * (spin * curvature * perTick(speed));
    if (std::abs(turned.y) > speed * steepestFlight.direction().y)
        return heading(velocity.x, steepestFlight * signOf(turned.y), speed);
    return turned * (speed / turned.length());
}

} // namespace arcade::tennis
