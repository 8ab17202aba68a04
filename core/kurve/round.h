#pragma once

#include "core/engine/events.h"
#include "core/engine/random.h"
#include "core/kurve/spells.h"
#include "core/kurve/trails.h"

namespace arcade::kurve {

/// A power-up that lies on the field.
struct Pickup
{
    static constexpr double radius = 15;

    PowerUp kind;
    Vec2 place;

    bool operator==(const Pickup &) const = default;
};

/// What one seat's keys ask for in one tick: -1 for left, 0, or 1 for right.
struct Steering
{
    int direction = 0;
    bool isNewPress = false;

    bool operator==(const Steering &) const = default;
};

/// The field during one round. It knows nothing of scores.
struct Round
{
    static Round layOut(const Rules &rules, Random &random);

    /// Runs one tick, and returns the seats that crash in it.
    std::vector<int> step(const Rules &rules, std::span<const Steering> steering, Random &random,
                          Events &events);

    /// Whether the walls lead to the other side, and will for longer than `time`.
    bool wraps(const Rules &rules, Ticks time = {}) const;
    /// Field units per second by which the walls move in. Negative while they move back out.
    double closingSpeed(const Rules &rules) const;
    /// Where a head is put while the walls wrap: on the other side if it ran out of the arena, and
    /// back at the wall if that wall overtook it.
    Vec2 wrapped(Vec2 place, Vec2 motion) const;
    /// A head may brush along a wall that has come to it, but not run into one.
    bool hitsWall(Vec2 place, Vec2 motion, double radius) const;

    std::vector<Curve> curves;
    Trails trails;
    /// The part of the field that the walls still enclose.
    Rect arena;
    std::vector<Pickup> pickups;
    Spells spells;
    Countdown untilPickup;
    Ticks time{};

    bool operator==(const Round &) const = default;

private:
    void moveWalls(const Rules &rules);
    void move(int seat, Steering steering, const Rules &rules);
    void draw(int seat, const Rules &rules, Random &random);
    void layPoint(int seat);
    bool crashes(int seat, const Rules &rules) const;

    void stepPowerUps(const Rules &rules, Random &random, Events &events);
    void dropPickup(const Rules &rules, Random &random);
    void collectPickups(const Rules &rules, Random &random, Events &events);
    void eraseTrails(const Rules &rules);
};

} // namespace arcade::kurve
