#include "core/engine/geometry.h"

#include <algorithm>

namespace arcade {

Vec2 Rect::closestTo(Vec2 point) const
{
    return {std::clamp(point.x, min.x, max.x), std::clamp(point.y, min.y, max.y)};
}

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to)
{
    const Vec2 span = to - from;
    if (span == Vec2{})
        return (point - from).length();
    const double along = std::clamp((point - from).dot(span) / span.lengthSquared(), 0.0, 1.0);
    return (point - (from + span * along)).length();
}

} // namespace arcade
