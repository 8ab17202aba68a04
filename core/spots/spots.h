#pragma once

#include "core/engine/game.h"
#include "core/physics/sweep.h"

namespace arcade::spots {

struct Spot
{
    Ball ball;
    int colour = 0;

    bool operator==(const Spot &) const = default;
};

struct Position
{
    /// Later ones lie on top.
    std::vector<Spot> spots;
    int score = 0;
    Body crosshair;
    /// Runs after a miss.
    Countdown blush;

    bool operator==(const Position &) const = default;
};

/// The rules of Spots.
class Spots
{
public:
    /// Falling below this loses the game.
    static constexpr int lowestScore = -1000;

    static const GameInfo &info();

    explicit Spots(const Setup &setup);
    /// Plays on from a given position.
    Spots(const Setup &setup, Position position);

    void step(std::span<const Input> inputs, Events &events);
    Status status() const;
    Vec2 fieldSize() const { return m_court.size(); }
    bool isConsistent() const;

    const Position &position() const { return m_position; }

    bool operator==(const Spots &) const = default;

private:
    double drawAxisVelocity();
    void shoot(Vec2 target, Events &events);
    void moveSpot(Ball &ball);

    Rect m_court;
    int m_diameter;
    int m_speed;
    Random m_random;
    Input m_lastInput;
    Position m_position;
};

} // namespace arcade::spots
