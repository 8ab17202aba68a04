#include "core/kurve/bot.h"

#include <algorithm>
#include <array>
#include <limits>

namespace arcade::kurve {
namespace {

/// In steps of 9 degrees: from a nudge to three quarters of a circle.
constexpr std::array turnLengths{1, 3, 6, 10, 15, 21, 30};
constexpr std::array escapeLengths{6, 12, 20};
/// A turn away from an obstacle has to begin about one turning radius before it.
constexpr int stepsToTurnAway = 8;
constexpr double safetyMargin = 1.5;

} // namespace

Bot::Bot(int seat, Player grade)
    : m_seat(seat),
      m_skill(byGrade<Skill>(grade, {Frames(18), 26, 0, 0.6}, {Frames(10), 45, 0, 0.25},
                             {Frames(6), 70, 1, 0}))
{}

Input Bot::think(const Kurve &game, Random &random)
{
    const Position &position = game.position();
    if (position.phase != Phase::Running || !position.curves[m_seat].alive)
        return {};

    if (m_untilGlance.tick()) {
        m_untilGlance = Countdown(m_skill.glanceInterval);
        if (random.between(1, ticksPerSecond) <= m_skill.glanceInterval.count())
            m_whim = random.between(-10, 10);
        const Turn turn = chooseTurn(game);
        const double held =
            turn.steps * stepTime.count() * (1 + m_skill.clumsiness * random.slip());
        m_turnTime = Countdown(Ticks(static_cast<int>(held)));
        m_steering = turn.steering;
        const int stepsUntilGlance = std::min(turn.steps, m_skill.glanceInterval / stepTime);
        m_whim = turn.steering * m_whim > stepsUntilGlance
                     ? m_whim - turn.steering * stepsUntilGlance
                     : 0;
    }
    const int steering = m_turnTime.isRunning() ? m_steering : 0;
    m_turnTime.tick();
    return {Buttons::along(steering, Button::Left, Button::Right)};
}

Bot::Turn Bot::chooseTurn(const Kurve &game) const
{
    Turn best{};
    double bestRating = std::numeric_limits<double>::lowest();
    const auto consider = [&](Turn turn) {
        constexpr double reluctancePerStep = 0.3;
        const int road = clearRoad(game, game.position().curves[m_seat], turn, m_skill.sightSteps,
                                   m_skill.foresight);
        const double rating =
            road - reluctancePerStep * std::abs(turn.steering * turn.steps - m_whim);
        if (rating > bestRating) {
            bestRating = rating;
            best = turn;
        }
    };

    consider({0, 0});
    for (const int steps : turnLengths) {
        consider({-1, steps});
        consider({1, steps});
    }
    return best;
}

// NOLINTNEXTLINE(misc-no-recursion): foresight bounds the depth.
int Bot::clearRoad(const Kurve &game, Curve curve, Turn turn, int sight, int foresight) const
{
    const int stepsBefore = m_skill.sightSteps - sight;
    Curve lastChance = curve;
    int steps = 0;
    for (; steps < sight; ++steps) {
        curve.advance(steps < turn.steps ? turn.steering : 0, stepTime);
        if (isDangerous(game, curve.head.position, stepsBefore + steps))
            break;
        if (steps >= stepsToTurnAway)
            lastChance.advance(steps - stepsToTurnAway < turn.steps ? turn.steering : 0, stepTime);
    }
    if (steps == sight || foresight == 0 || steps <= stepsToTurnAway)
        return steps;

    const int stepsToLastChance = steps - stepsToTurnAway;
    int longest = steps;
    for (const int length : escapeLengths) {
        for (const int steering : {-1, 1}) {
            const int onwards = clearRoad(game, lastChance, {steering, length},
                                          sight - stepsToLastChance, foresight - 1);
            longest = std::max(longest, stepsToLastChance + onwards);
        }
    }
    // A road that needs another turn is less certain than one that is clear.
    return (steps + 3 * longest) / 4;
}

bool Bot::isDangerous(const Kurve &game, Vec2 place, int stepsAhead) const
{
    // Close by there is no room left to be choosy.
    if (game.isBlocked(m_seat, place, stepsAhead < 3 ? 0 : safetyMargin))
        return true;

    constexpr int stepsOthersArePredictable = 25;
    if (stepsAhead > stepsOthersArePredictable)
        return false;
    const std::vector<Curve> &curves = game.position().curves;
    return std::ranges::any_of(curves, [&](const Curve &other) {
        if (!other.alive || &other == &curves[m_seat])
            return false;
        const int stepsOfOther = stepsAhead + 4;
        const Vec2 head = other.head.position;
        const Vec2 expected = head + other.head.motion() * (stepsOfOther * stepTime.count());
        return distanceToSegment(place, head, expected) < 3 * collisionRadius;
    });
}

} // namespace arcade::kurve
