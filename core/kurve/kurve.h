#pragma once

#include "core/engine/game.h"
#include "core/kurve/trails.h"

namespace arcade::kurve {

enum class Phase { LaidOut, Running, RoundOver };

struct Position
{
    /// Counted from 1.
    int round = 0;
    Phase phase = Phase::LaidOut;
    std::vector<Curve> curves;
    Trails trails;
    std::vector<int> scores;

    bool operator==(const Position &) const = default;
};

/// The rules of "Achtung die Kurve".
class Kurve
{
public:
    static constexpr int leadToWin = 20;

    static const GameInfo &info();

    explicit Kurve(const Setup &setup);
    /// Plays on from a given position.
    Kurve(const Setup &setup, Position position);

    void step(std::span<const Input> inputs, Events &events);
    Status status() const;
    static Vec2 fieldSize() { return field.size(); }
    bool isConsistent() const;

    const Position &position() const { return m_position; }
    int seatCount() const { return static_cast<int>(m_position.scores.size()); }
    int minimumRounds() const { return 2 * seatCount(); }
    /// Whether the head of `seat` would crash at `place`, with `margin` to spare.
    bool isBlocked(int seat, Vec2 place, double margin = 0) const;

    bool operator==(const Kurve &) const = default;

private:
    struct Controls
    {
        Input last;
        int steering = 0;

        bool operator==(const Controls &) const = default;
    };

    std::optional<int> winner() const;
    bool crashes(int seat) const;

    /// Returns whether anyone asks to skip the wait.
    bool readControls(std::span<const Input> inputs);
    void layOutRound();
    void moveCurves();
    void layTrail(int seat);
    void resolveCrashes(Events &events);

    Random m_random;
    Position m_position;
    std::vector<Controls> m_controls;
    Countdown m_wait;
    Ticks m_roundTime{};
};

} // namespace arcade::kurve
