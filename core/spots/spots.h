#pragma once

#include "core/engine/game.h"
#include "core/engine/hand.h"
#include "core/spots/rules.h"

namespace arcade::spots {

struct Shooter
{
    Body crosshair;
    int score = 0;
    int shots = 0;
    int hits = 0;
    /// Hits since the last mistake.
    int streak = 0;
    Countdown reload{};
    Hand hand{};
    Input lastInput{};
    /// How long a direction key has been down.
    Ticks moving{};

    bool operator==(const Shooter &) const = default;
};

struct Position
{
    /// Later ones lie on top.
    std::vector<Spot> spots;
    /// By seat.
    std::vector<Shooter> shooters;
    Ticks time{};
    /// From 0 to 1: how well the player is doing, and so how hard new spots are.
    double heat = 0;
    /// Runs after a lone player's mistake.
    Countdown blush;

    bool operator==(const Position &) const = default;
};

/// A game of Spots in any mode.
class Spots
{
public:
    static constexpr int hitsPerMultiplier = 5;

    static const GameInfo &info() { return Rules::info(); }

    explicit Spots(const Setup &setup);
    /// Plays on from a given position.
    Spots(const Setup &setup, Position position);

    void step(std::span<const Input> inputs, Events &events);
    Status status() const;
    Vec2 fieldSize() const { return m_rules.court.size(); }
    bool isConsistent() const;

    const Rules &rules() const { return m_rules; }
    const Position &position() const { return m_position; }
    /// What the seat's next hit is multiplied by.
    int multiplierOf(int seat) const;

    bool operator==(const Spots &) const = default;

private:
    /// Returns whether the seat fires.
    bool aim(Shooter &shooter, const Input &input) const;
    /// Returns the id of the spot that was struck.
    std::optional<int> shoot(int seat, Events &events);
    void moveSpots();
    void addSpot();

    Rules m_rules;
    Random m_random;
    Position m_position;
    Countdown m_untilSpot;
    int m_spotsDrawn = 0;
};

} // namespace arcade::spots
