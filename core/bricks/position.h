#pragma once

#include "core/bricks/rules.h"
#include "core/bricks/wall.h"
#include "core/engine/events.h"
#include "core/engine/hand.h"
#include "core/engine/random.h"
#include "core/physics/sweep.h"

#include <map>

namespace arcade::bricks {

struct Racket
{
    Body body;
    double length = 0;
    Hand hand{};
    /// How long a direction key has been held.
    Ticks pushed{};
    /// Runs out when the racket stands still.
    Countdown motion{};

    bool operator==(const Racket &) const = default;
};

struct BallInPlay
{
    Ball ball;
    /// In a duel its owner, otherwise whoever played it last.
    int seat = 0;
    /// While it lies on that seat's racket: how far from the middle, from -1 to 1.
    std::optional<double> grip{};
    /// Since it last touched a racket or a target.
    Ticks idle{};
    /// In Arcad, the sideways direction that extra speed counts in.
    int heading = 1;

    bool operator==(const BallInPlay &) const = default;
};

struct Pickup
{
    static constexpr Vec2 size{34, 20};

    Body body;
    Bonus bonus;

    bool operator==(const Pickup &) const = default;
};

/// A shot from the gun, or a seeker that flies through everything to its target cell.
struct Bolt
{
    Body body;
    std::optional<int> target{};

    bool operator==(const Bolt &) const = default;
};

/// Something that is about to happen in a cell.
struct Fuse
{
    enum class Kind { Blast, Growth, Healing };

    Kind kind;
    int cell;
    Countdown time;

    bool operator==(const Fuse &) const = default;
};

struct Position
{
    static constexpr int bricksPerComboStep = 5;
    static constexpr int topMultiplier = 5;
    static constexpr Ticks comboTime = std::chrono::seconds(2);

    int level = 1;
    /// One for each seat of a duel, otherwise one for all.
    std::vector<int> scores;
    int lives = 0;
    Wall wall;
    /// The most targets that this level has had.
    int fullCount = 0;
    std::vector<Racket> rackets;
    std::vector<BallInPlay> balls;
    /// Runs after a ball has touched the floor.
    Countdown blush;

    /// The rest is used only in a campaign.
    double speed = 0;
    std::vector<Pickup> pickups;
    std::vector<Bolt> bolts;
    std::vector<Fuse> fuses;
    std::map<Bonus, Countdown> powers;
    int combo = 0;
    Countdown comboLeft;
    Countdown reload;
    /// Since the players last broke a brick.
    Ticks stalled{};
    /// Runs between two levels.
    Countdown interlude;

    bool has(Bonus power) const { return powers.contains(power); }
    int multiplier() const { return std::min(1 + combo / bricksPerComboStep, topMultiplier); }
    bool isSolid(const Racket &racket) const
    {
        return !has(Bonus::Ghost) || racket.motion.isRunning();
    }

    bool operator==(const Position &) const = default;
};

/// What the parts of the rules work on during one tick.
struct Play
{
    const Rules &rules;
    Position &now;
    Random &random;
    Events &events;

    /// Adds the event's points to its seat's score.
    void announce(const Event &event) const
    {
        int &score = now.scores[rules.isDuel ? event.seat : 0];
        // A set can hold more points than an int.
        score += std::min(event.points, std::numeric_limits<int>::max() - std::max(score, 0));
        events.push_back(event);
    }
};

} // namespace arcade::bricks
