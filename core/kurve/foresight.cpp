#include "core/kurve/foresight.h"

#include <algorithm>

namespace arcade::kurve {
namespace {

constexpr int stepsRivalsArePredictable = 24;
constexpr int stepsPerManoeuvre = 5;
/// The imagined path is no obstacle to itself, so it must stop short of a loop.
constexpr double widestTurn = 280;

Vec2 rotated(Vec2 direction, Vec2 rotation, int side)
{
    return side == 0 ? direction : direction.turnedBy({rotation.x, side * rotation.y});
}

} // namespace

Foresight::Foresight(const Kurve &game, int seat, double margin)
    : m_round(game.round()),
      m_curve(m_round.curves[seat]),
      m_seat(seat),
      m_radius(m_curve.traits.radius + margin),
      m_wraps(m_round.wraps(game.rules(), std::chrono::seconds(3))),
      m_stepLength(m_curve.traits.speed * toSeconds(stepTime)),
      m_degreesPerStep(m_curve.traits.cornering
                           ? 90
                           : m_curve.traits.turnPerSecond.degrees * toSeconds(stepTime)),
      m_turn(Angle{m_degreesPerStep}.direction()),
      // A curve turns before it moves, on each of a step's four ticks.
      m_chordTurn(Angle{m_degreesPerStep * (m_curve.traits.cornering ? 1 : 2.5 / 4)}.direction()),
      m_closingPerStep(std::max(0.0, m_round.closingSpeed(game.rules())) * toSeconds(stepTime))
{
    for (const Curve &other : m_round.curves) {
        const double reach = (m_curve.traits.speed + other.traits.speed)
                             * toSeconds(stepsRivalsArePredictable * stepTime);
        if (&other == &m_curve || !other.alive
            || (other.head.position - m_curve.head.position).length() > 1.2 * reach)
            continue;
        m_rivals.push_back({other.head.position,
                            other.heading.direction() * (other.traits.speed * toSeconds(stepTime)),
                            other.traits.radius});
    }
}

Foresight::Probe Foresight::start() const
{
    return {m_curve.head.position, m_curve.heading.direction()};
}

void Foresight::advance(Probe &probe, int steering, bool isNewPress) const
{
    const int side = m_curve.traits.cornering && !isNewPress ? 0 : steering;
    probe.place += rotated(probe.direction, m_chordTurn, side) * m_stepLength;
    probe.direction = rotated(probe.direction, m_turn, side);
    probe.turned += side * m_degreesPerStep;
    ++probe.steps;
    if (m_wraps)
        probe.place = m_round.wrapped(probe.place, probe.direction);
}

bool Foresight::isDangerous(const Probe &probe) const
{
    const double closing = m_closingPerStep * probe.steps;
    if (!m_wraps
        && (m_round.hitsWall(probe.place, probe.direction, m_radius + closing)
            || !m_round.arena.grownBy(-closing).contains(probe.place)))
        return true;
    if (m_round.trails.touch(
            {probe.place, m_radius, m_seat, m_curve.travelled + probe.steps * m_stepLength}))
        return true;

    return probe.steps <= stepsRivalsArePredictable
           && std::ranges::any_of(m_rivals, [&](const Rival &rival) {
                  // The further ahead, the less sure it is where the rival will be.
                  const Vec2 expected = rival.head + rival.step * (probe.steps + 3);
                  const double doubt = 0.5 * std::min(probe.steps, 12);
                  return distanceToSegment(probe.place, rival.head, expected)
                         < m_radius + rival.radius + doubt;
              });
}

int Foresight::longestEscape(const Probe &probe, int horizon, int effort) const
{
    // Depth first and straight first, so an open field costs a single line.
    int longest = probe.steps;
    std::vector<std::pair<Probe, int>> untried{{probe, -1}, {probe, 1}, {probe, 0}};
    for (; effort > 0 && !untried.empty() && longest < horizon; --effort) {
        auto [next, steering] = untried.back();
        untried.pop_back();
        const bool survives = manoeuvre(next, steering);
        longest = std::max(longest, next.steps);
        if (!survives)
            continue;
        // A turn that has begun is most likely needed for a little longer.
        const int side = steering == 0 ? 1 : steering;
        untried.emplace_back(next, -side);
        untried.emplace_back(next, side);
        untried.emplace_back(next, 0);
    }
    return std::min(longest, horizon);
}

bool Foresight::manoeuvre(Probe &probe, int steering) const
{
    for (int step = 0; step < stepsPerManoeuvre; ++step) {
        advance(probe, steering, step == 0);
        if (std::abs(probe.turned) > widestTurn || isDangerous(probe))
            return false;
    }
    return true;
}

} // namespace arcade::kurve
