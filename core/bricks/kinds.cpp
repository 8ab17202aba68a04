#include "core/bricks/kinds.h"

#include "core/engine/events.h"

#include <algorithm>
#include <array>

namespace arcade::bricks {
namespace {

using namespace std::chrono_literals;
using Nature = BrickKind::Nature;
using Worth = BonusKind::Worth;

enum Hue { Red, Orange, Yellow, Green, Cyan, Blue, Purple };

constexpr std::size_t grownCount = 6;

// clang-format off
constexpr std::array<BrickKind, 26> brickKinds{{
    {'d', Nature::Plain,     1,  100, Red},
    {'e', Nature::Plain,     1,  100, Orange},
    {'h', Nature::Plain,     1,  100, Yellow},
    {'f', Nature::Plain,     1,  100, Green},
    {'g', Nature::Plain,     1,  100, Blue},
    {'i', Nature::Plain,     1,  100, Purple},
    {'j', Nature::Plain,     1,  100, chalkColour},
    {'k', Nature::Plain,     1,  100, stoneColour},
    {'a', Nature::Armoured,  1,  100, Cyan},
    {'b', Nature::Armoured,  2,  200, Cyan},
    {'c', Nature::Armoured,  3,  300, Cyan},
    {'v', Nature::Hidden,    4,  400, Cyan},
    {'x', Nature::Healing,   1,  200, Green},
    {'y', Nature::Healing,   2,  400, Green},
    {'z', Nature::Healing,   3,  600, Green},
    {'*', Nature::Explosive, 1,  200, Red},
    {'!', Nature::Growing,   1,  200, Blue},
    {'#', Nature::Solid,     1, 1000, stoneColour},
    {'@', Nature::Chaotic,   1, 1000, Orange},
    {'E', Nature::Wall,      1,    0, stoneColour},
    {'F', Nature::Plain,     1,  100, Red},
    {'G', Nature::Plain,     1,  100, Orange},
    {'H', Nature::Plain,     1,  100, Green},
    {'I', Nature::Plain,     1,  100, Blue},
    {'J', Nature::Plain,     1,  100, Yellow},
    {'K', Nature::Plain,     1,  100, Purple},
}};

constexpr std::array<BonusKind, 29> bonusKinds{{
    {Bonus::Points200,     Worth::Good, 0s,   200},
    {Bonus::Points500,     Worth::Good, 0s,   500},
    {Bonus::Points1000,    Worth::Good, 0s,  1000},
    {Bonus::Points2000,    Worth::Good, 0s,  2000},
    {Bonus::Points5000,    Worth::Good, 0s,  5000},
    {Bonus::Points10000,   Worth::Good, 0s, 10000},
    {Bonus::GoldShower,    Worth::Good, 20s},
    {Bonus::Longer,        Worth::Good},
    {Bonus::Life,          Worth::Good},
    {Bonus::ExtraBall,     Worth::Good},
    {Bonus::Sticky,        Worth::Good, 20s},
    {Bonus::Energy,        Worth::Good, 5s},
    {Bonus::Floor,         Worth::Good, 10s},
    {Bonus::Gun,           Worth::Good, 5s},
    {Bonus::Slow,          Worth::Good, 20s, 0, Bonus::Fast},
    {Bonus::Explosive,     Worth::Good, 10s},
    {Bonus::BonusMagnet,   Worth::Good, 20s, 0, Bonus::PenaltyMagnet},
    {Bonus::Joker,         Worth::Good},
    {Bonus::MoreTime,      Worth::Mixed},
    {Bonus::Random,        Worth::Mixed},
    {Bonus::Cancel,        Worth::Mixed},
    {Bonus::Shorter,       Worth::Bad},
    {Bonus::Fast,          Worth::Bad, 20s, 0, Bonus::Slow},
    {Bonus::Weak,          Worth::Bad, 10s},
    {Bonus::PenaltyMagnet, Worth::Bad, 20s, 0, Bonus::BonusMagnet},
    {Bonus::Frozen,        Worth::Bad, 1s},
    {Bonus::Darkness,      Worth::Bad, 20s},
    {Bonus::Chaos,         Worth::Bad, 10s},
    {Bonus::Ghost,         Worth::Bad, 20s},
}};
// clang-format on

} // namespace

std::span<const BrickKind> allBricks()
{
    return brickKinds;
}

const BrickKind *brickWith(char symbol)
{
    if (symbol == emptySymbol)
        return nullptr;
    const auto found = std::ranges::find(allBricks(), symbol, &BrickKind::symbol);
    return found == allBricks().end() ? nullptr : &*found;
}

std::span<const BrickKind> grownBricks()
{
    return allBricks().last(grownCount);
}

std::span<const BonusKind> allBonuses()
{
    return bonusKinds;
}

const BonusKind *kindOf(Bonus bonus)
{
    if (bonus == Bonus::None)
        return nullptr;
    const auto found = std::ranges::find(allBonuses(), bonus, &BonusKind::bonus);
    return found == allBonuses().end() ? nullptr : &*found;
}

} // namespace arcade::bricks
