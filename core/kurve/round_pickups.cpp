#include "core/kurve/round.h"

#include <algorithm>

namespace arcade::kurve {

namespace {

constexpr std::size_t mostPickups = 20;
constexpr int pickupsInShower = 4;

Countdown drawPickupDelay(Random &random)
{
    return Countdown(Ticks(random.between(3 * ticksPerSecond, 6 * ticksPerSecond)));
}

PowerUp drawPowerUp(const std::vector<PowerUp> &kinds, bool isLate, Random &random)
{
    // Late in a round, a clean field would only keep those who are out waiting.
    std::vector<PowerUp> lots;
    for (const PowerUp kind : kinds)
        lots.insert(lots.end(), kind == PowerUp::Erase && isLate ? 3 : specOf(kind).weight, kind);
    return random.pick(lots);
}

} // namespace

void Round::stepPowerUps(const Rules &rules, Random &random, Events &events)
{
    spells.tick();
    collectPickups(rules, random, events);
    if (untilPickup.tick()) {
        dropPickup(rules, random);
        untilPickup = drawPickupDelay(random);
    }
}

void Round::dropPickup(const Rules &rules, Random &random)
{
    const Rect room = arena.grownBy(-2 * Pickup::radius);
    constexpr int mostTries = 20;
    for (int tries = 0; tries < mostTries && pickups.size() < mostPickups; ++tries) {
        const double x = random.uniform(room.min.x, room.max.x);
        const Vec2 place{x, random.uniform(room.min.y, room.max.y)};
        // Nobody should be surprised by one that appears under their nose.
        const auto isNear = [place](Vec2 other) {
            return (other - place).length() < 4 * Pickup::radius;
        };
        if (trails.touch({place, Pickup::radius})
            || std::ranges::any_of(pickups, isNear, &Pickup::place)
            || std::ranges::any_of(curves, isNear,
                                   [](const Curve &curve) { return curve.head.position; }))
            continue;
        const bool isLate = 2 * std::ranges::count_if(curves, &Curve::alive) <= rules.seatCount();
        pickups.push_back({drawPowerUp(rules.powerUps, isLate, random), place});
        return;
    }
}

void Round::collectPickups(const Rules &rules, Random &random, Events &events)
{
    // Two heads that reach a pickup together both get it.
    std::vector<PowerUp> collected;
    std::erase_if(pickups, [&](const Pickup &pickup) {
        const std::size_t before = collected.size();
        for (int seat = 0; seat < rules.seatCount(); ++seat) {
            const Curve &curve = curves[seat];
            const double reach = Pickup::radius + curve.traits.radius;
            if (!curve.alive
                || (curve.head.position - pickup.place).lengthSquared() > reach * reach)
                continue;
            collected.push_back(pickup.kind);
            spells.cast(pickup.kind, seat);
            events.push_back({.kind = Event::Kind::Gain, .at = pickup.place, .seat = seat});
        }
        return collected.size() > before;
    });

    for (const PowerUp kind : collected) {
        if (kind == PowerUp::Erase)
            eraseTrails(rules);
        for (int dropped = 0; kind == PowerUp::Shower && dropped < pickupsInShower; ++dropped)
            dropPickup(rules, random);
    }
}

void Round::eraseTrails(const Rules &rules)
{
    trails = Trails(rules.seatCount(), rules.field.size());
    for (int seat = 0; seat < rules.seatCount(); ++seat) {
        if (curves[seat].alive && curves[seat].drawing)
            layPoint(seat);
    }
}

} // namespace arcade::kurve
