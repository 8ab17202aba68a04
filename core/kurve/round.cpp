#include "core/kurve/round.h"

#include "core/kurve/line_up.h"

#include <algorithm>

namespace arcade::kurve {
namespace {

/// Field units per second, while the field shrinks and while it recovers.
constexpr double shrinkingSpeed = 9;
constexpr double recoveringSpeed = 30;

} // namespace

Round Round::layOut(const Rules &rules, Random &random)
{
    Round round;
    round.curves = lineUp(rules, random);
    round.trails = Trails(rules.seatCount(), rules.field.size());
    round.arena = rules.field;
    if (!rules.powerUps.empty())
        round.untilPickup = Countdown(std::chrono::seconds(1));

    for (int seat = 0; seat < rules.seatCount(); ++seat) {
        Curve &curve = round.curves[seat];
        curve.traits.colour = seat;
        curve.travelled = -stubLength;
        round.layPoint(seat);
        while (curve.travelled < 0) {
            curve.head = {curve.head.position + curve.heading.direction() * pointSpacing};
            curve.travelled += pointSpacing;
            round.layPoint(seat);
        }
    }
    return round;
}

std::vector<int> Round::step(const Rules &rules, std::span<const Steering> steering, Random &random,
                             Events &events)
{
    ++time;
    moveWalls(rules);
    for (int seat = 0; seat < rules.seatCount(); ++seat) {
        if (!curves[seat].alive)
            continue;
        curves[seat].traits = spells.traitsOf(seat, rules);
        move(seat, steering[seat], rules);
        draw(seat, rules, random);
    }

    // All crashes are found before any takes effect, so seat order decides nothing.
    std::vector<int> crashed;
    for (int seat = 0; seat < rules.seatCount(); ++seat) {
        if (curves[seat].alive && crashes(seat, rules))
            crashed.push_back(seat);
    }
    for (const int seat : crashed) {
        Curve &curve = curves[seat];
        curve.alive = false;
        if (curve.drawing)
            layPoint(seat);
        events.push_back({.kind = Event::Kind::Crash, .at = curve.head.position, .seat = seat});
    }

    stepPowerUps(rules, random, events);
    return crashed;
}

bool Round::wraps(const Rules &rules, Ticks time) const
{
    return rules.wraps || spells.remaining(PowerUp::Portals) > time;
}

Vec2 Round::wrapped(Vec2 place, Vec2 motion) const
{
    const auto across = [](double value, double speed, double lowest, double highest) {
        if (value < lowest && speed < 0)
            return highest;
        return value > highest && speed > 0 ? lowest : std::clamp(value, lowest, highest);
    };
    return {across(place.x, motion.x, arena.min.x, arena.max.x),
            across(place.y, motion.y, arena.min.y, arena.max.y)};
}

bool Round::hitsWall(Vec2 place, Vec2 motion, double radius) const
{
    const Rect clear = arena.grownBy(-radius);
    return !arena.contains(place) || (place.x < clear.min.x && motion.x < 0)
           || (place.x > clear.max.x && motion.x > 0) || (place.y < clear.min.y && motion.y < 0)
           || (place.y > clear.max.y && motion.y > 0);
}

double Round::closingSpeed(const Rules &rules) const
{
    if (rules.closingSpeed > 0)
        return rules.closingSpeed;
    return spells.remaining(PowerUp::Shrink) > Ticks::zero() ? shrinkingSpeed : -recoveringSpeed;
}

void Round::moveWalls(const Rules &rules)
{
    const double inset = arena.min.x + perTick(closingSpeed(rules));
    arena = rules.field.grownBy(-std::clamp(inset, 0.0, rules.field.size().y / 2 - 1));
    std::erase_if(pickups, [this](const Pickup &pickup) { return !arena.contains(pickup.place); });
}

void Round::move(int seat, Steering steering, const Rules &rules)
{
    Curve &curve = curves[seat];
    const Traits &traits = curve.traits;
    const int direction = traits.reversed ? -steering.direction : steering.direction;
    if (!traits.cornering) {
        curve.heading.degrees += direction * perTick(traits.turnPerSecond.degrees);
    } else if (steering.isNewPress) {
        curve.heading.degrees += direction * 90;
        if (curve.drawing)
            layPoint(seat);
    }
    curve.head.moveTo(curve.head.position + curve.heading.direction() * perTick(traits.speed));
    curve.travelled += perTick(traits.speed);

    if (arena.contains(curve.head.position) || !wraps(rules))
        return;
    const Vec2 entry = wrapped(curve.head.position, curve.head.motion());
    if (entry == arena.closestTo(curve.head.position)) {
        curve.head.position = entry;
        return;
    }
    if (curve.drawing) {
        layPoint(seat);
        trails.cut(seat);
    }
    curve.head = {entry};
    if (curve.drawing)
        layPoint(seat);
}

void Round::draw(int seat, const Rules &rules, Random &random)
{
    Curve &curve = curves[seat];
    if (curve.travelled >= curve.nextGapChance) {
        if (random.uniform(0, 1) < rules.gapChance) {
            const double radius = std::max(curve.traits.radius, rules.traits.radius);
            curve.gapEnd = curve.travelled + rules.gapLength * radius;
        }
        curve.nextGapChance = std::max(curve.travelled, curve.gapEnd) + stretchLength;
    }

    const bool draws = !curve.traits.ghost && curve.travelled >= curve.gapEnd;
    if (draws != curve.drawing || (draws && curve.travelled - curve.lastPoint >= pointSpacing))
        layPoint(seat);
    if (curve.drawing && !draws)
        trails.openGap(seat);
    curve.drawing = draws;
}

void Round::layPoint(int seat)
{
    trails.extend(seat, curves[seat]);
    curves[seat].lastPoint = curves[seat].travelled;
}

bool Round::crashes(int seat, const Rules &rules) const
{
    const Curve &own = curves[seat];
    const double radius = own.traits.radius;
    const bool isCrushed = arena.size().y <= 2 * radius + 2;
    if (isCrushed || (!wraps(rules) && hitsWall(own.head.position, own.head.motion(), radius)))
        return true;
    if (own.traits.ghost)
        return false;

    // A fast, thin head is tested along its whole move.
    const int samples = 1 + static_cast<int>(perTick(own.traits.speed) / radius);
    for (int sample = 1; sample <= samples; ++sample) {
        if (trails.touch({own.head.at(1.0 * sample / samples), radius, seat, own.travelled}))
            return true;
    }
    // A head is the tip of its trail, ahead of the last point laid.
    return std::ranges::any_of(curves, [&](const Curve &other) {
        return &other != &own && other.alive && other.drawing
               && (other.head.position - own.head.position).length() < radius + other.traits.radius;
    });
}

} // namespace arcade::kurve
