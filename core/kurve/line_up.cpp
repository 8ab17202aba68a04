#include "core/kurve/line_up.h"

#include <algorithm>

namespace arcade::kurve {
namespace {

Vec2 ahead(const Curve &curve, double distance)
{
    return curve.head.position + curve.heading.direction() * distance;
}

double runLength(const Curve &curve)
{
    return stubLength + curve.traits.speed;
}

bool hasRoomToTurn(const Curve &curve, const Rect &field)
{
    const double room = 2 * curve.traits.turningRadius() + curve.traits.radius;
    return field.grownBy(-room).contains(ahead(curve, runLength(curve)));
}

bool runsCross(const Curve &one, const Curve &other)
{
    const double length = runLength(one) + one.traits.turningRadius();
    const double separation = 12 + 2 * one.traits.radius;
    const Vec2 otherEnd = ahead(other, length);
    const Vec2 stride = one.heading.direction() * separation;
    for (int strides = 0; strides * separation < length + separation; ++strides) {
        const Vec2 place = one.head.position + stride * strides;
        if (distanceToSegment(place, other.head.position, otherEnd) < separation)
            return true;
    }
    return false;
}

/// The start of the curve that is placed after `placed` others.
Vec2 drawStart(const Rules &rules, std::size_t placed, Random &random)
{
    const Vec2 size = rules.field.size();
    if (rules.startsOnDiagonal) {
        const double scatter = size.x / 2 / (rules.seatCount() + 3);
        const double slot = size.x * static_cast<double>(placed + 1) / (rules.seatCount() + 1);
        return Vec2{1, 1} * (slot + random.uniform(-scatter, scatter));
    }
    const double x = random.uniform(0.12, 0.88) * size.x;
    return {x, random.uniform(0.12, 0.88) * size.y};
}

} // namespace

std::vector<Curve> lineUp(const Rules &rules, Random &random)
{
    // Scattered starts keep apart, so that their name tags do too.
    const double elbowRoom = rules.startsOnDiagonal ? 0 : rules.field.size().y / 4.5;
    constexpr int triesBeforeStartingOver = 50;

    std::vector<Curve> curves;
    for (int tries = 1; std::ssize(curves) < rules.seatCount(); ++tries) {
        // Those placed so far may have left no room.
        if (tries % triesBeforeStartingOver == 0)
            curves.clear();
        const Vec2 start = drawStart(rules, curves.size(), random);
        const Curve curve{{start}, {random.uniform(0, 360)}, rules.traits};
        const auto hinders = [&](const Curve &other) {
            return (other.head.position - start).length() < elbowRoom || runsCross(curve, other);
        };
        if (hasRoomToTurn(curve, rules.field) && std::ranges::none_of(curves, hinders)) {
            curves.push_back(curve);
            tries = 0;
        }
    }
    random.shuffle(curves);
    return curves;
}

} // namespace arcade::kurve
