#pragma once

#include "core/blocks/rotation.h"

namespace arcade::blocks {

/// What one locked piece achieved, under the modern rules.
struct Clear
{
    static constexpr int quad = 4;

    int lines = 0;
    Spin spin = Spin::None;
    bool isPerfect = false;
    /// How many quads and line-clearing spins came right before this one, if it is one itself.
    int backToBack = 0;
    /// How many pieces in a row cleared lines before this one.
    int combo = 0;

    /// To be multiplied by the level.
    int points() const;
    /// Rows of garbage.
    int attack() const;

    bool operator==(const Clear &) const = default;
};

/// Remembers the runs that make a clear worth more.
class Chain
{
public:
    Clear extend(int lines, Spin spin, bool isPerfect);

    bool operator==(const Chain &) const = default;

private:
    int m_backToBack = 0;
    int m_combo = 0;
};

/// How one seat has played, over all rounds.
struct Tally
{
    int pieces = 0;
    int keys = 0;
    int lines = 0;
    /// By the number of lines, less one. Spins are not among them.
    std::array<int, Clear::quad> plainClears{};
    int spins = 0;
    int perfectClears = 0;
    int longestCombo = 0;
    int garbageSent = 0;

    void add(const Clear &clear);

    bool operator==(const Tally &) const = default;
};

} // namespace arcade::blocks
