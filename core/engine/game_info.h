#pragma once

#include "core/engine/options.h"
#include "core/engine/setup.h"

#include <string>
#include <string_view>
#include <vector>

namespace arcade {

/// Which results a mode keeps.
enum class Ranking {
    BestScores,
    ShortestTimes, ///< Only of matches that were won.
    RecentMatches,
};

/// What a score counts. Hundredths are those of a second.
enum class ScoreUnit { Points, Hundredths, Returns, Wins };

/// The level to start at, and the one reached. Both count from 1.
inline constexpr auto levelKey = "level";

struct ModeInfo
{
    std::string id;
    Ranking ranking = Ranking::BestScores;
    int minSeats = 1;
    int maxSeats = 1;
    /// A line-up that makes sense for one person alone.
    std::vector<Seat> defaultSeats{{Player::Human}};

    ScoreUnit unit = ScoreUnit::Points;
    /// Whether the seats share one score.
    bool isCooperative = false;
    /// Whether it plays a level set. It then has an option and a detail named `levelKey`.
    bool hasLevels = false;

    /// Whether there are neither too few nor too many, each in a slot of its own.
    bool admits(const std::vector<Seat> &seats) const;
};

/// What a game offers. The first mode is the default.
struct GameInfo
{
    std::string id;
    std::vector<ModeInfo> modes;
    std::vector<OptionSpec> options;
    /// Rises with every change to how a match plays out. Matches with a lower number must go on
    /// playing out as they did.
    int rulesVersion = 1;

    /// Null if there is none.
    const ModeInfo *findMode(std::string_view modeId) const;
    const OptionSpec *findOption(std::string_view key) const;
    /// The mode's own option of that name, or else another mode's.
    const OptionSpec *findOptionNamed(std::string_view name, std::string_view modeId) const;

    /// The mode's usual seats and options, but for the options that are `chosen`.
    Setup defaultSetup(const ModeInfo &mode, Options chosen = {}) const;
    /// The options that two results of a mode must share to be compared.
    Options rulesOf(std::string_view modeId, const Options &chosen) const;
};

} // namespace arcade
