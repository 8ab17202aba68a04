#include "core/physics/sweep.h"

#include "core/engine/ticks.h"

#include <algorithm>
#include <array>

namespace arcade {
namespace {

/// A ball wedged between two rackets would otherwise bounce forever within one tick.
constexpr int maxContactsPerTick = 16;

constexpr std::array<Vec2, 4> sideNormals{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// A centre that moves by `step` in a whole tick. Contact times count from `origin`.
struct Path
{
    Vec2 origin;
    Vec2 step;

    Vec2 at(double time) const { return origin + step * time; }
};

void keepEarlier(std::optional<Contact> &earliest, const std::optional<Contact> &candidate)
{
    if (candidate && (!earliest || candidate->time < earliest->time))
        earliest = candidate;
}

/// How far `box` reaches in the direction of an axis.
double extent(const Rect &box, Vec2 axis)
{
    return std::max(box.min.dot(axis), box.max.dot(axis));
}

std::optional<Contact> meetWalls(const Path &path, const Rect &range)
{
    std::optional<Contact> earliest;
    for (const Vec2 outwards : sideNormals) {
        const double speed = path.step.dot(outwards);
        const double distance = extent(range, outwards) - path.origin.dot(outwards);
        if (speed > 0)
            keepEarlier(earliest, Contact{std::max(distance, 0.0) / speed, -outwards});
    }
    return earliest;
}

std::optional<Contact> meetSide(const Path &path, double radius, const Rect &box, Vec2 normal)
{
    const double speed = -path.step.dot(normal);
    const double distance = path.origin.dot(normal) - extent(box, normal) - radius;
    if (speed <= 0 || distance < 0)
        return std::nullopt;
    const double time = distance / speed;
    const Vec2 sideways{normal.y, normal.x};
    const double along = path.at(time).dot(sideways);
    if (along > extent(box, sideways) || -along > extent(box, -sideways))
        return std::nullopt;
    return Contact{time, normal};
}

std::optional<Contact> meetCorner(const Path &path, double radius, Vec2 corner)
{
    const Vec2 offset = path.origin - corner;
    const double approach = -offset.dot(path.step);
    const double speedSquared = path.step.lengthSquared();
    const double discriminant =
        approach * approach - speedSquared * (offset.lengthSquared() - radius * radius);
    if (approach <= 0 || discriminant < 0)
        return std::nullopt;
    const double time = std::max((approach - std::sqrt(discriminant)) / speedSquared, 0.0);
    return Contact{time, (path.at(time) - corner) / radius};
}

std::optional<Contact> meetBox(const Path &path, double radius, const Rect &box)
{
    // Rounding can leave a ball a hair inside what it touched.
    const Vec2 clearance = path.origin - box.closestTo(path.origin);
    if (clearance.lengthSquared() < radius * radius) {
        if (clearance.dot(path.step) >= 0)
            return std::nullopt;
        return Contact{0, clearance / clearance.length()};
    }

    std::optional<Contact> earliest;
    for (const Vec2 normal : sideNormals)
        keepEarlier(earliest, meetSide(path, radius, box, normal));
    for (const Vec2 corner : {box.min, box.max, {box.min.x, box.max.y}, {box.max.x, box.min.y}})
        keepEarlier(earliest, meetCorner(path, radius, corner));
    return earliest;
}

std::optional<Contact> meetObstacle(const Path &path, double radius, const Obstacle &obstacle,
                                    double now)
{
    if (!obstacle.solid || (obstacle.face && path.step.dot(*obstacle.face) >= 0))
        return std::nullopt;
    const Path relative{path.origin, path.step - obstacle.motion};
    const auto contact = meetBox(relative, radius, obstacle.box.movedBy(obstacle.motion * now));
    const bool fromBehind = contact && obstacle.face && contact->normal.dot(*obstacle.face) < 0;
    return fromBehind ? std::nullopt : contact;
}

double foldBetween(double value, double lowest, double highest)
{
    while (value < lowest || value > highest)
        value = 2 * (value < lowest ? lowest : highest) - value;
    return value;
}

} // namespace

Vec2 Ball::placeAfter(double seconds, const Rect &court) const
{
    const Rect room = range(court);
    const Vec2 straight = body.position + velocity * seconds;
    return {foldBetween(straight.x, room.min.x, room.max.x),
            foldBetween(straight.y, room.min.y, room.max.y)};
}

void sweep(Ball &ball, const Rect &court, std::span<const Obstacle> obstacles,
           const std::function<void(const Contact &)> &respond)
{
    const Rect range = ball.range(court);
    ball.body.rest();
    double now = 0;
    for (int contacts = 0; contacts < maxContactsPerTick; ++contacts) {
        const Path path{ball.body.position, ball.velocity / ticksPerSecond};
        std::optional<Contact> next = meetWalls(path, range);
        for (std::size_t index = 0; index < obstacles.size(); ++index) {
            std::optional<Contact> contact = meetObstacle(path, ball.radius, obstacles[index], now);
            if (contact)
                contact->obstacle = index;
            keepEarlier(next, contact);
        }

        const bool touches = next && next->time <= 1 - now;
        ball.body.position = range.closestTo(path.at(touches ? next->time : 1 - now));
        if (!touches)
            return;
        now += next->time;
        respond({now, next->normal, next->obstacle});
    }
}

} // namespace arcade
