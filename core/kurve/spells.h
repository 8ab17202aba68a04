#pragma once

#include "core/kurve/rules.h"

namespace arcade::kurve {

/// A power-up that has been collected and still lasts.
struct Spell
{
    PowerUp kind;
    int collector = 0;
    Countdown time;

    bool affects(int seat, const Rules &rules) const;

    bool operator==(const Spell &) const = default;
};

/// The power-ups in force, and how they stack.
class Spells
{
public:
    const std::vector<Spell> &all() const { return m_spells; }

    void cast(PowerUp kind, int collector);
    void tick();

    /// How long the longest-lasting spell of this kind still holds.
    Ticks remaining(PowerUp kind) const;
    Traits traitsOf(int seat, const Rules &rules) const;

    bool operator==(const Spells &) const = default;

private:
    std::vector<Spell> m_spells;
};

} // namespace arcade::kurve
