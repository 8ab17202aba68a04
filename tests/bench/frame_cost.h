#pragma once

#include "ui/game_entry.h"

namespace arcade::bench {

inline constexpr QSize usualSize(1280, 720);

/// Milliseconds for two ticks with the computers' thinking, and for composing and painting.
struct FrameCost
{
    double rules = 0;
    double picture = 0;

    double total() const { return rules + picture; }
};

/// The frames that follow `start`. Each costs the least of several runs, to leave out the noise.
std::vector<FrameCost> frameCosts(const GameEntry &game, const Match &start, QSize size, int frames,
                                  int runs);
FrameCost meanOf(const std::vector<FrameCost> &costs);

} // namespace arcade::bench
