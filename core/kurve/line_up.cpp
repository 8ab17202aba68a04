#include "core/kurve/line_up.h"

#include <algorithm>

namespace arcade::kurve {
namespace {

constexpr double runLength = stubSteps * stepLength + speed;

Vec2 ahead(const Curve &curve, double distance)
{
    return curve.head.position + curve.heading.direction() * distance;
}

bool hasRoomToTurn(const Curve &curve)
{
    return field.grownBy(-2 * turningRadius - collisionRadius).contains(ahead(curve, runLength));
}

bool runsCross(const Curve &one, const Curve &other)
{
    constexpr double length = runLength + turningRadius;
    constexpr double separation = 6 * collisionRadius;
    const Vec2 otherEnd = ahead(other, length);
    const Vec2 stride = one.heading.direction() * separation;
    for (int strides = 0; strides * separation < length + separation; ++strides) {
        const Vec2 place = one.head.position + stride * strides;
        if (distanceToSegment(place, other.head.position, otherEnd) < separation)
            return true;
    }
    return false;
}

} // namespace

std::vector<Curve> lineUp(int seatCount, Random &random)
{
    const double side = field.size().x;
    const double scatter = side / 2 / (seatCount + 3);

    std::vector<Curve> curves;
    while (std::ssize(curves) < seatCount) {
        const double slot = side * static_cast<double>(curves.size() + 1) / (seatCount + 1);
        const double coordinate = slot + random.uniform(-scatter, scatter);
        const Curve curve{{{coordinate, coordinate}}, {random.uniform(0, 360)}};
        if (!hasRoomToTurn(curve))
            continue;
        // An earlier run may cover this whole slot, so a crossing starts the line-up afresh.
        if (std::ranges::any_of(curves,
                                [&](const Curve &other) { return runsCross(curve, other); }))
            curves.clear();
        else
            curves.push_back(curve);
    }
    random.shuffle(curves);
    return curves;
}

} // namespace arcade::kurve
