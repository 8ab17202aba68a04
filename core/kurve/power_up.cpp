#include "core/kurve/power_up.h"

#include <array>

namespace arcade::kurve {
namespace {

using enum PowerUp;
using enum Target;

// Nimble, Shrink and Shower are ours. The figures of the others are Curvytron's.
// clang-format off
constexpr auto powerUpTable = std::to_array<PowerUpSpec>({
    // kind      option              target     duration     weight speed thickness agility
    {Sprint,     "power_sprint",     Self,      Frames(240), 10,    0.75},
    {Brake,      "power_brake",      Self,      Frames(300), 10,    -0.5},
    {Thin,       "power_thin",       Self,      Frames(450), 10,    0,    0.5},
    {Ghost,      "power_ghost",      Self,      Frames(450)},
    {Nimble,     "power_nimble",     Self,      Frames(450), 8,     0,    1,        1.6},
    {Hurry,      "power_hurry",      Opponents, Frames(360), 10,    0.75},
    {Snail,      "power_snail",      Opponents, Frames(300), 10,    -0.5},
    {Fat,        "power_fat",        Opponents, Frames(450), 10,    0,    2},
    {Reverse,    "power_reverse",    Opponents, Frames(300), 8},
    {Corners,    "power_corners",    Opponents, Frames(300), 6},
    {Masquerade, "power_masquerade", Everyone,  Frames(450)},
    {Portals,    "power_portals",    Everyone,  Frames(600), 8},
    {Erase,      "power_erase",      Everyone,  Frames(0)},
    {Shrink,     "power_shrink",     Everyone,  Frames(420), 7},
    {Shower,     "power_shower",     Everyone,  Frames(0),   6},
});
// clang-format on

} // namespace

std::span<const PowerUpSpec> allPowerUps()
{
    return powerUpTable;
}

const PowerUpSpec &specOf(PowerUp kind)
{
    return powerUpTable.at(static_cast<std::size_t>(kind));
}

} // namespace arcade::kurve
