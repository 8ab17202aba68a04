#pragma once

#include "core/engine/options.h"
#include "core/engine/setup.h"

#include <string>
#include <string_view>
#include <vector>

namespace arcade {

/// Which results a mode keeps.
enum class Ranking { None, BestScores, RecentMatches };

struct ModeInfo
{
    std::string id;
    Ranking ranking = Ranking::BestScores;
    int minSeats = 1;
    int maxSeats = 1;
    /// A line-up that makes sense for one person alone.
    std::vector<Seat> defaultSeats{{Player::Human}};

    bool admits(std::size_t seatCount) const;
};

/// What a game offers. The first mode is the default.
struct GameInfo
{
    std::string id;
    std::vector<ModeInfo> modes;
    std::vector<OptionSpec> options;

    /// Null if there is none.
    const ModeInfo *findMode(std::string_view modeId) const;
    const OptionSpec *findOption(std::string_view key) const;

    Setup defaultSetup(const ModeInfo &mode) const;
    /// The options that two results of a mode must share to be compared.
    Options rulesOf(std::string_view modeId, const Options &chosen) const;
};

} // namespace arcade
