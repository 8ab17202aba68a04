#pragma once

#include "core/blocks/board.h"
#include "core/engine/game.h"

namespace arcade::blocks {

/// A board for each seat, and what ends a round and the match.
class Blocks
{
public:
    static const GameInfo &info() { return Rules::info(); }

    explicit Blocks(const Setup &setup);
    /// Plays on from given positions, by seat, without a countdown.
    Blocks(const Setup &setup, const std::vector<Position> &positions);

    void step(std::span<const Input> inputs, Events &events);
    Status status() const;
    Vec2 fieldSize() const { return m_rules.wellArea(seatCount() - 1).max; }
    bool isConsistent() const;

    const Rules &rules() const { return m_rules; }
    int seatCount() const { return static_cast<int>(m_boards.size()); }
    const Board &board(int seat) const { return m_boards[seat]; }
    const Position &position(int seat = 0) const { return m_boards[seat].position(); }

    /// Without countdowns and breaks.
    Ticks playTime() const { return m_playTime; }
    /// Up to the seat's last piece or the last full second, so that the figure does not flicker.
    double piecesPerSecond(int seat) const;
    /// Lines or garbage rows to clear, or 0.
    int goal() const { return std::max(m_rules.linesToWin, m_rules.garbageToDig); }
    bool isBetweenRounds() const { return m_break.isRunning(); }

    bool operator==(const Blocks &) const = default;

private:
    void wait(std::span<const Input> inputs);
    void play(std::span<const Input> inputs, Events &events);
    void judgeRound();
    int scoreOf(int seat) const;
    bool hasReachedGoal() const;

    Rules m_rules;
    Random m_roundSeeds;
    std::vector<Board> m_boards;
    std::vector<int> m_wins;
    std::vector<Ticks> m_lastLocks;
    std::vector<int> m_splits;
    Countdown m_countdown;
    Countdown m_break;
    Ticks m_playTime{};
    Ticks m_roundTime{};
    int m_round = 1;
};

} // namespace arcade::blocks
