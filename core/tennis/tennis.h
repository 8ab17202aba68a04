#pragma once

#include "core/engine/game.h"
#include "core/physics/sweep.h"

#include <array>

namespace arcade::tennis {

/// One half of the court. In training, one half has no seat and is only a wall.
struct Side
{
    std::optional<int> seat;
    Body racket;
    int points = 0;
    /// Runs after this side has lost a point.
    Countdown blush{};

    bool operator==(const Side &) const = default;
};

struct Position
{
    /// Left, then right.
    std::array<Side, 2> sides;
    Ball ball;
    Countdown serve;

    bool operator==(const Position &) const = default;
};

/// The rules of Tens.
class Tennis
{
public:
    static constexpr int pointsToWin = 21;

    static const GameInfo &info();

    explicit Tennis(const Setup &setup);
    /// Plays on from a given position.
    Tennis(const Setup &setup, const Position &position);

    void step(std::span<const Input> inputs, Events &events);
    Status status() const;
    Vec2 fieldSize() const { return m_court.size(); }
    bool isConsistent() const;

    const Position &position() const { return m_position; }
    const Rect &court() const { return m_court; }
    Vec2 racketSize() const { return m_racketSize; }
    /// Field units per second, across and vertically.
    Vec2 racketSpeed() const;
    int sideOf(int seat) const { return m_position.sides[0].seat == seat ? 0 : 1; }
    static Vec2 faceOf(int side) { return {side == 0 ? 1.0 : -1.0, 0}; }

    bool operator==(const Tennis &) const = default;

private:
    Rect racketRange(int side) const;
    Vec2 baseSpeed() const;
    std::optional<int> winningSide() const;

    void moveRacket(int side, Buttons held);
    void holdBallForServe();
    void moveBall(Events &events);
    void returnBall(int side, double time, Events &events);
    void losePoint(int side, Events &events);

    Rect m_court;
    Vec2 m_racketSize;
    int m_level;
    int m_servingSide = 1;
    Random m_random;
    Position m_position;
};

} // namespace arcade::tennis
