#pragma once

#include <cmath>

namespace arcade {

/// A place or a displacement in field units. The origin is top left and y grows downwards.
struct Vec2
{
    double x = 0;
    double y = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2 &operator+=(Vec2 other) { return *this = *this + other; }

    /// By the angle between the x axis and the unit vector `turn`.
    constexpr Vec2 turnedBy(Vec2 turn) const
    {
        return {x * turn.x - y * turn.y, x * turn.y + y * turn.x};
    }
    constexpr double dot(Vec2 other) const { return x * other.x + y * other.y; }
    constexpr double lengthSquared() const { return dot(*this); }
    double length() const { return std::sqrt(lengthSquared()); }

    bool operator==(const Vec2 &) const = default;
};

struct Rect
{
    Vec2 min;
    Vec2 max;

    static constexpr Rect around(Vec2 centre, Vec2 size)
    {
        return {centre - size / 2, centre + size / 2};
    }

    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return (min + max) / 2; }
    constexpr Rect movedBy(Vec2 offset) const { return {min + offset, max + offset}; }
    constexpr Rect grownBy(double margin) const
    {
        return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
    }
    constexpr bool contains(Vec2 point) const
    {
        return point.x >= min.x && point.x <= max.x && point.y >= min.y && point.y <= max.y;
    }
    Vec2 closestTo(Vec2 point) const;

    bool operator==(const Rect &) const = default;
};

/// Something that moves. It remembers where it was a tick ago, so views can draw in between.
struct Body
{
    Vec2 position;
    Vec2 previous = position;

    constexpr Vec2 motion() const { return position - previous; }
    constexpr Vec2 at(double shareOfTick) const { return previous + motion() * shareOfTick; }
    constexpr void moveTo(Vec2 target) { *this = {target, position}; }
    constexpr void rest() { previous = position; }

    bool operator==(const Body &) const = default;
};

/// 1 or -1. Zero counts as positive, so the result is always a usable direction.
constexpr int signOf(double value)
{
    return value < 0 ? -1 : 1;
}

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to);

} // namespace arcade
