#pragma once

#include "core/kurve/foresight.h"
#include "core/kurve/territory.h"

namespace arcade::kurve {

/// Glances at the field a few times a second, and picks the most promising turn that it can see a
/// way out of. What it decides at one glance reaches the keys at the next: its reaction time.
class Bot
{
public:
    Bot(int seat, Player grade);

    Input think(const Kurve &game, Random &random);

    bool operator==(const Bot &) const = default;

private:
    /// Times are in the steps of Foresight.
    struct Skill
    {
        int glanceSteps;
        int horizonSteps;
        int effort;
        /// The largest error in holding a key.
        double clumsiness;
        /// How much it cares for open space and for taking it from others, and how much for
        /// pickups.
        double ambition;
        double greed;
        /// How long it takes to grasp that its keys are reversed.
        Ticks confusion;

        bool operator==(const Skill &) const = default;
    };

    /// A turn is a signed number of steps, after which the curve goes straight.
    struct Option
    {
        int turn = 0;
        Foresight::Probe afterTurn{};
        double appeal = 0;
    };

    void glance(const Kurve &game, Random &random);
    /// Returns the best turn and how many steps it survives.
    std::pair<int, int> chooseTurn(const Kurve &game, int intention, double margin) const;
    Option imagine(const Kurve &game, const Foresight &foresight, int turn) const;

    int keyFor(int steering, const Traits &traits);

    int m_seat;
    Skill m_skill;
    Territory m_territory;
    Countdown m_untilGlance;
    int m_turn = 0;
    int m_nextTurn = 0;
    Countdown m_keyTime;
    bool m_believesReversed = false;
    Countdown m_confusion;
};

} // namespace arcade::kurve
