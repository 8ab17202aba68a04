#include "core/kurve/spells.h"

#include <algorithm>

namespace arcade::kurve {
namespace {

/// By the series of the inverse hyperbolic tangent, since std::log differs between platforms.
double naturalLogarithm(double value)
{
    const double z = (value - 1) / (value + 1);
    double sum = 0;
    for (int power = 25; power > 0; power -= 2)
        sum = sum * z * z + 1.0 / power;
    return 2 * z * sum;
}

} // namespace

bool Spell::affects(int seat, const Rules &rules) const
{
    const Target target = specOf(kind).target;
    if (target == Target::Opponents)
        return rules.teams[seat] != rules.teams[collector];
    return target == Target::Everyone || seat == collector;
}

void Spells::cast(PowerUp kind, int collector)
{
    m_spells.push_back({kind, collector, Countdown(specOf(kind).duration)});
}

void Spells::tick()
{
    for (Spell &spell : m_spells)
        spell.time.tick();
    std::erase_if(m_spells, [](const Spell &spell) { return !spell.time.isRunning(); });
}

Ticks Spells::remaining(PowerUp kind) const
{
    Ticks longest{};
    for (const Spell &spell : m_spells) {
        if (spell.kind == kind)
            longest = std::max(longest, spell.time.remaining());
    }
    return longest;
}

Traits Spells::traitsOf(int seat, const Rules &rules) const
{
    Traits traits = rules.traits;
    traits.colour = seat;
    double speed = 1;
    double thickness = 1;
    double agility = 1;
    for (const Spell &spell : m_spells) {
        if (!spell.affects(seat, rules))
            continue;
        const PowerUpSpec &spec = specOf(spell.kind);
        speed += spec.speed;
        thickness *= spec.thickness;
        agility *= spec.agility;
        traits.reversed = traits.reversed != (spell.kind == PowerUp::Reverse);
        traits.cornering = traits.cornering || spell.kind == PowerUp::Corners;
        traits.ghost = traits.ghost || spell.kind == PowerUp::Ghost;
        if (spell.kind == PowerUp::Masquerade)
            traits.colour = (traits.colour + 1) % rules.seatCount();
    }

    speed = std::max(speed, 0.5);
    traits.speed *= speed;
    traits.radius *= std::clamp(thickness, 1.0 / 8, 8.0);
    // Curvytron's formula, under which speed changes the turning circle only a little.
    if (speed != 1)
        agility *= speed - naturalLogarithm(speed) / 2.8;
    traits.turnPerSecond.degrees *= agility;
    return traits;
}

} // namespace arcade::kurve
