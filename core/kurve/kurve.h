#pragma once

#include "core/engine/game.h"
#include "core/kurve/round.h"

namespace arcade::kurve {

enum class Phase { LaidOut, Running, RoundOver };

struct Position
{
    /// Counted from 1.
    int roundNumber = 0;
    Phase phase = Phase::LaidOut;
    Round round;
    /// By seat. Team-mates have the same.
    std::vector<int> scores;

    bool operator==(const Position &) const = default;
};

/// A match of Kurve in any mode: rounds, scores and the winner.
class Kurve
{
public:
    static const GameInfo &info() { return Rules::info(); }

    explicit Kurve(const Setup &setup);
    /// Plays on from a given position.
    Kurve(const Setup &setup, Position position);

    void step(std::span<const Input> inputs, Events &events);
    Status status() const;
    Vec2 fieldSize() const { return m_rules.field.size(); }
    bool isConsistent() const;

    const Rules &rules() const { return m_rules; }
    const Position &position() const { return m_position; }
    const Round &round() const { return m_position.round; }
    /// For Rules::Goal::Lead.
    int leadToWin() const { return 2 * m_rules.pointsPerCrash; }

    bool operator==(const Kurve &) const = default;

private:
    bool isTeamAlive(int seat) const;
    bool isRoundDecided() const;
    bool isOver() const;
    bool areOnlyComputersLeft() const;

    /// Returns whether anyone asks to skip the wait.
    bool readControls(std::span<const Input> inputs);
    void layOutRound();
    void score(const std::vector<int> &crashed);

    Rules m_rules;
    std::vector<int> m_peoplesSeats;
    Random m_random;
    Position m_position;
    std::vector<Input> m_lastInputs;
    std::vector<Steering> m_steering;
    Countdown m_wait;
};

} // namespace arcade::kurve
