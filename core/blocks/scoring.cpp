#include "core/blocks/scoring.h"

#include <algorithm>
#include <utility>

namespace arcade::blocks {
namespace {

struct Reward
{
    int points = 0;
    int garbage = 0;
};

/// By the kind of spin, then by lines.
constexpr std::array<std::array<Reward, Clear::quad + 1>, 3> rewards{{
    {{{0, 0}, {100, 0}, {300, 1}, {500, 2}, {800, 4}}},
    {{{100, 0}, {200, 0}, {400, 1}, {1600, 6}}},
    {{{400, 0}, {800, 2}, {1200, 4}, {1600, 6}}},
}};

constexpr int comboPoints = 50;
constexpr std::array comboGarbage{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
constexpr std::array perfectPoints{0, 800, 1200, 1800, 2000};
constexpr int perfectBackToBackQuadPoints = 3200;
constexpr int perfectGarbage = 10;

Reward rewardOf(const Clear &clear)
{
    return rewards.at(static_cast<std::size_t>(clear.spin)).at(clear.lines);
}

} // namespace

int Clear::points() const
{
    const int forLines = rewardOf(*this).points * (backToBack > 0 ? 3 : 2) / 2;
    const int forPerfection =
        backToBack > 0 && lines == quad ? perfectBackToBackQuadPoints : perfectPoints.at(lines);
    return forLines + comboPoints * combo + (isPerfect ? forPerfection : 0);
}

int Clear::attack() const
{
    if (isPerfect)
        return perfectGarbage;
    return rewardOf(*this).garbage + (backToBack > 0 ? 1 : 0)
           + comboGarbage.at(std::min<std::size_t>(combo, comboGarbage.size() - 1));
}

Clear Chain::extend(int lines, Spin spin, bool isPerfect)
{
    if (lines == 0) {
        m_combo = 0;
        return {.spin = spin};
    }
    const bool isDifficult = lines == Clear::quad || spin != Spin::None;
    if (!isDifficult)
        m_backToBack = 0;
    return {lines, spin, isPerfect, isDifficult ? m_backToBack++ : 0, m_combo++};
}

void Tally::add(const Clear &clear)
{
    ++pieces;
    lines += clear.lines;
    if (clear.spin != Spin::None)
        ++spins;
    else if (clear.lines > 0)
        ++plainClears.at(clear.lines - 1);
    perfectClears += clear.isPerfect ? 1 : 0;
    longestCombo = std::max(longestCombo, clear.combo);
}

} // namespace arcade::blocks
