#pragma once

#include "core/bricks/bricks.h"

namespace arcade::bricks {

/// Plays with the pointer. It looks at the field now and then, and moves its hand at a human speed.
class Bot
{
public:
    Bot(int seat, Player grade) : m_seat(seat), m_grade(grade) {}

    Input think(const Bricks &game, Random &random);

    bool operator==(const Bot &) const = default;

private:
    /// Where and when a ball will come down to the rackets.
    struct Arrival
    {
        double x;
        double seconds;
    };

    std::optional<Arrival> nextArrival(const Bricks &game) const;
    double chooseGoal(const Bricks &game, Random &random);
    /// Where on the racket to take a ball that comes down at `x`, from -1 to 1.
    double chooseAim(const Bricks &game, double x) const;
    std::optional<double> worthwhilePickup(const Bricks &game, const Arrival &arrival) const;
    double handSpeed() const;

    int m_seat;
    Player m_grade;
    Countdown m_untilGlance;
    Countdown m_breather;
    double m_goal = 0;
    /// Both are drawn once for each approach.
    double m_misjudgement = 0;
    double m_whim = 0;
    double m_lastSeconds = 0;
};

} // namespace arcade::bricks
