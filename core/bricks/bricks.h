#pragma once

#include "core/engine/game.h"
#include "core/engine/hand.h"
#include "core/physics/sweep.h"

namespace arcade::bricks {

struct Brick
{
    Rect box;
    int value = 0;
    int colour = 0;

    bool operator==(const Brick &) const = default;
};

struct Position
{
    int level = 1;
    int score = 0;
    /// Empty while a cleared level waits for the player.
    std::vector<Brick> bricks;
    Ball ball;
    Body racket;
    /// Runs after the ball has touched the floor.
    Countdown blush;

    bool operator==(const Position &) const = default;
};

/// The rules of Arcad.
class Bricks
{
public:
    static constexpr Vec2 racketFace{0, -1};

    static const GameInfo &info();

    explicit Bricks(const Setup &setup);
    /// Plays on from a given position.
    Bricks(const Setup &setup, Position position);

    void step(std::span<const Input> inputs, Events &events);
    Status status() const;
    Vec2 fieldSize() const { return m_court.size(); }
    bool isConsistent() const;

    const Position &position() const { return m_position; }
    const Rect &court() const { return m_court; }
    int levelCount() const { return m_levelCount; }
    int bricksInLevel() const { return m_columns * m_position.level; }
    Vec2 racketSize() const;
    /// Field units per second, under keyboard control.
    double racketSpeed() const;

    bool operator==(const Bricks &) const = default;

private:
    Vec2 brickSize() const;
    Rect racketRange() const;
    Vec2 speedWith(int extraAcross, int extraVertically) const;

    void layOutLevel();
    void moveRacket(const Input &input);
    void moveBall(Events &events);
    void bounceOffWall(Vec2 normal, Events &events);
    void bounceOffRacket(double time, Events &events);
    void breakBrick(const Rect &box, Vec2 normal, Events &events);

    int m_columns;
    int m_diameter;
    int m_racketDiameters;
    int m_levelCount;
    int m_speed;
    Rect m_court;
    Random m_random;
    Input m_lastInput;
    Hand m_hand;
    /// The sideways direction that extras count in. A negative extra can send the ball against it.
    int m_heading = 1;
    Position m_position;
};

} // namespace arcade::bricks
