#pragma once

#include "core/engine/ticks.h"

#include <span>

/// The bricks and bonuses of the LBreakout format. A level writes each as one character.
namespace arcade::bricks {

inline constexpr char emptySymbol = '.';

struct BrickKind
{
    enum class Nature {
        Plain,
        Armoured,
        Hidden, ///< Invisible until it is hit.
        Healing,
        Explosive,
        Growing, ///< Fills the empty cells around it when it breaks.
        Solid,   ///< Breaks only under an energy ball.
        Chaotic, ///< Solid, and deflects at random.
        Wall,
    };

    char symbol;
    Nature nature;
    int hits;
    int points;
    /// From the palette.
    int colour;

    /// Whether a level lasts until it is gone.
    bool isTarget() const { return nature < Nature::Solid; }
};

std::span<const BrickKind> allBricks();
/// Null for an empty cell.
const BrickKind *brickWith(char symbol);
/// What a growing brick leaves behind.
std::span<const BrickKind> grownBricks();

enum class Bonus : char {
    None = emptySymbol,
    Points200 = '0',
    Points500 = '1',
    Points1000 = '2',
    Points2000 = '3',
    Points5000 = '4',
    Points10000 = '5',
    GoldShower = 'g',
    Longer = '+',
    Life = 'l',
    ExtraBall = 'b',
    Sticky = 's',
    Energy = 'm',
    Floor = 'w',
    Gun = 'p',
    Slow = '<',
    Explosive = '*',
    BonusMagnet = '}',
    Joker = 'j',
    MoreTime = '&',
    Random = '?',
    Cancel = '!',
    Shorter = '-',
    Fast = '>',
    Weak = 'W',
    PenaltyMagnet = '{',
    Frozen = 'f',
    Darkness = 'd',
    Chaos = 'c',
    Ghost = '~',
};

struct BonusKind
{
    enum class Worth { Good, Mixed, Bad };

    Bonus bonus;
    Worth worth;
    /// Zero if it acts at once.
    Ticks duration{};
    int points = 0;
    /// What it ends.
    Bonus opposite = Bonus::None;
};

std::span<const BonusKind> allBonuses();
/// Null for none.
const BonusKind *kindOf(Bonus bonus);

} // namespace arcade::bricks
