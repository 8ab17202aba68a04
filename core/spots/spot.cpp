#include "core/spots/spot.h"

namespace arcade::spots {

bool Spot::covers(Vec2 place) const
{
    if (!isDecoy())
        return distanceToSegment(place, ball.body.previous, ball.body.position) <= ball.radius;
    const Vec2 offset = place - ball.body.position;
    return std::abs(offset.x) + std::abs(offset.y) <= ball.radius;
}

} // namespace arcade::spots
