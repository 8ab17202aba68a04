#pragma once

#include "core/engine/ticks.h"

#include <span>
#include <string_view>

namespace arcade::kurve {

enum class PowerUp {
    Sprint,
    Brake,
    Thin,
    Ghost,
    Nimble,
    Hurry,
    Snail,
    Fat,
    Reverse,
    Corners,
    Masquerade,
    Portals,
    Erase,
    Shrink,
    Shower,
};

enum class Target { Self, Opponents, Everyone };

struct PowerUpSpec
{
    PowerUp kind;
    /// The key of the option that switches it off.
    std::string_view option;
    Target target;
    /// Zero for one that acts once.
    Ticks duration;
    /// How often it appears, relative to the others.
    int weight = 10;
    /// Added to the speed ratio.
    double speed = 0;
    /// Multiply the thickness and the turning rate.
    double thickness = 1;
    double agility = 1;
};

/// In the order of the enumerators.
std::span<const PowerUpSpec> allPowerUps();
const PowerUpSpec &specOf(PowerUp kind);

} // namespace arcade::kurve
