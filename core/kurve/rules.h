#pragma once

#include "core/engine/angle.h"
#include "core/engine/game_info.h"
#include "core/kurve/power_up.h"

namespace arcade::kurve {

inline constexpr int maxSeats = 8;

/// How a curve moves and looks at one moment.
struct Traits
{
    /// Field units per second.
    double speed = 0;
    Angle turnPerSecond;
    /// Half the thickness.
    double radius = 0;
    bool reversed = false;
    /// Turns a right angle for each press, and not at all in between.
    bool cornering = false;
    /// Leaves no trail and passes through those of others.
    bool ghost = false;
    /// The seat whose colour it wears.
    int colour = 0;

    double turningRadius() const;

    bool operator==(const Traits &) const = default;
};

/// A mode and its options, as figures for the one engine.
struct Rules
{
    enum class Goal {
        Lead,      ///< Two rounds for each player, then a lead of two crashes.
        Score,     ///< The target, with nobody level.
        Endurance, ///< One round, scored in hundredths of a second.
    };

    static const GameInfo &info();
    static Rules of(const Setup &setup);

    Goal goal = Goal::Lead;
    int pointsPerCrash = 1;
    /// Rounds for Goal::Lead, points for Goal::Score.
    int target = 0;
    /// By seat. Outside team play, everyone is a team of one.
    std::vector<int> teams;

    Rect field;
    bool startsOnDiagonal = false;
    bool wraps = false;
    /// Field units per second by which every wall moves in.
    double closingSpeed = 0;

    Traits traits;
    double gapChance = 0;
    /// In multiples of a curve's radius.
    double gapLength = 0;
    std::vector<PowerUp> powerUps;

    int seatCount() const { return static_cast<int>(teams.size()); }

    bool operator==(const Rules &) const = default;
};

} // namespace arcade::kurve
