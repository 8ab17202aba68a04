#pragma once

#include "core/engine/game.h"
#include "core/engine/hand.h"
#include "core/physics/sweep.h"
#include "core/tennis/rules.h"

#include <array>

namespace arcade::tennis {

struct Side
{
    int points = 0;
    /// Runs after this side has lost a point.
    Countdown blush{};

    bool operator==(const Side &) const = default;
};

struct Racket
{
    Body body;
    /// Its recent vertical movement, from -1 to 1, which a return takes as spin.
    double swing = 0;
    Hand hand{};

    bool operator==(const Racket &) const = default;
};

struct Position
{
    /// Left, then right.
    std::array<Side, 2> sides;
    /// By seat.
    std::vector<Racket> rackets;
    Ball ball;
    double spin = 0;
    /// While it runs, the server holds the ball.
    Countdown serve;
    int rally = 0;
    int longestRally = 0;

    bool operator==(const Position &) const = default;
};

/// A match of Tennis in any mode.
class Tennis
{
public:
    static constexpr Ticks firstServeDelay = Frames(100);

    static const GameInfo &info() { return Rules::info(); }

    explicit Tennis(const Setup &setup);
    /// Plays on from a given position.
    Tennis(const Setup &setup, Position position);

    void step(std::span<const Input> inputs, Events &events);
    Status status() const;
    Vec2 fieldSize() const { return m_rules.court.size(); }
    bool isConsistent() const;

    const Rules &rules() const { return m_rules; }
    const Position &position() const { return m_position; }
    int server() const;

    bool operator==(const Tennis &) const = default;

private:
    int pointsPlayed() const;
    std::optional<int> winningSide() const;

    void moveRacket(int seat, const Input &input);
    void holdBall();
    void serve();
    void moveBall(Events &events);
    void returnBall(int seat, double time, Events &events);
    void reachEndWall(int side, Events &events);

    Rules m_rules;
    Random m_random;
    Position m_position;
};

} // namespace arcade::tennis
