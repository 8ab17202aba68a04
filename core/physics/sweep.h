#pragma once

#include "core/engine/geometry.h"

#include <functional>
#include <optional>
#include <span>

namespace arcade {

struct Ball
{
    Body body;
    /// Field units per second.
    Vec2 velocity;
    double radius = 0;

    /// Where the ball's centre may be while the ball is inside `court`.
    Rect range(const Rect &court) const { return court.grownBy(-radius); }
    bool isInside(const Rect &court) const { return range(court).contains(body.position); }
    /// Where it will be after that time if it only meets the court's walls.
    Vec2 placeAfter(double seconds, const Rect &court) const;
    /// Mirrors the velocity in a surface with the given unit normal.
    void reflect(Vec2 normal) { velocity += normal * (-2 * velocity.dot(normal)); }

    bool operator==(const Ball &) const = default;
};

struct Obstacle
{
    /// Where it stands as the tick begins.
    Rect box;
    /// How far it moves during the tick.
    Vec2 motion{};
    /// A racket's unit normal. A racket stops only balls that fly against its face.
    std::optional<Vec2> face{};
    /// May be cleared on contact, for things that break.
    bool solid = true;

    static Obstacle racket(const Body &body, Vec2 size, Vec2 face)
    {
        return {Rect::around(body.previous, size), body.motion(), face};
    }
};

struct Contact
{
    /// The share of the tick that has passed.
    double time = 0;
    /// A unit vector from the surface towards the ball.
    Vec2 normal;
    /// An index into the obstacles, or empty for a wall.
    std::optional<std::size_t> obstacle{};
};

/// Moves `ball` through one tick inside `court`. Its whole path is tested, so no speed lets it
/// pass through anything. At each contact, in order of time, the ball stands at the point of
/// impact and `respond` must turn it away or remove the obstacle.
void sweep(Ball &ball, const Rect &court, std::span<const Obstacle> obstacles,
           const std::function<void(const Contact &)> &respond);

} // namespace arcade
