#pragma once

#include "core/blocks/well.h"
#include "core/engine/game.h"

namespace arcade::blocks {

struct Position
{
    Well well;
    Piece piece{};
    Piece next{};
    int level = 1;
    int score = 0;
    int lines = 0;
    int piecesLocked = 0;
    /// The well with its full rows still in it, from a clear until the next move or fall.
    std::optional<Well> beforeClear{};

    bool operator==(const Position &) const = default;
};

/// The rules of Tetr. One field unit is one cell.
class Blocks
{
public:
    static constexpr int topLevel = 10;
    static constexpr int pointsPerLevel = 300;

    static const GameInfo &info();

    explicit Blocks(const Setup &setup);
    /// Plays on from a given position.
    Blocks(const Setup &setup, Position position);

    void step(std::span<const Input> inputs, Events &events);
    Status status() const;
    Vec2 fieldSize() const;
    bool isConsistent() const;

    const Position &position() const { return m_position; }
    int skill() const { return m_skill; }
    bool isOver() const { return !m_position.well.fits(m_position.piece); }

    bool operator==(const Blocks &) const = default;

private:
    /// Divides both a tick and the 10 ms steps of a visible drop.
    using FallTime = std::chrono::duration<int, std::ratio<1, 600>>;

    Piece drawPiece();
    FallTime fallInterval() const;

    void tryMove(const Piece &moved);
    void shift(Buttons held, Buttons pressed);
    void drop(Events &events);
    void fall(Events &events);
    void lock(Events &events);

    int m_skill;
    bool m_visibleDrop;
    bool m_slide;
    Random m_random;
    Position m_position;

    Input m_lastInput;
    int m_shiftDirection = 0;
    Countdown m_shiftRepeat;
    FallTime m_sinceFall{};
    bool m_isDropping = false;
};

} // namespace arcade::blocks
