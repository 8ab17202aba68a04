#include "core/kurve/kurve.h"

#include <algorithm>
#include <utility>

namespace arcade::kurve {
namespace {

constexpr Ticks timeToFindOneself = Frames(150);
constexpr Ticks timeToSeeTheCrash = Frames(120);

} // namespace

Kurve::Kurve(const Setup &setup)
    : m_rules(Rules::of(setup)),
      m_random(setup.seed),
      m_lastInputs(setup.seats.size()),
      m_steering(setup.seats.size())
{
    for (int seat = 0; seat < setup.seatCount(); ++seat) {
        if (setup.seats[seat].isPerson())
            m_peoplesSeats.push_back(seat);
    }
    m_position.scores.resize(setup.seats.size());
    layOutRound();
}

Kurve::Kurve(const Setup &setup, Position position) : Kurve(setup)
{
    m_position = std::move(position);
}

void Kurve::step(std::span<const Input> inputs, Events &events)
{
    const bool skipsWait = readControls(inputs);
    for (Curve &curve : m_position.round.curves)
        curve.head.rest();

    if (m_position.phase == Phase::Running) {
        score(m_position.round.step(m_rules, m_steering, m_random, events));
        if (isRoundDecided()) {
            m_position.phase = Phase::RoundOver;
            m_wait = Countdown(timeToSeeTheCrash);
        }
    } else if (m_wait.tick() || skipsWait) {
        if (m_position.phase == Phase::LaidOut)
            m_position.phase = Phase::Running;
        else
            layOutRound();
    }
}

Status Kurve::status() const
{
    Status status{
        .scores = m_position.scores, .finished = isOver(), .chapter = m_position.roundNumber};
    if (status.finished && m_rules.seatCount() > 1)
        status.winners = seatsWithTopScore(status.scores);
    status.waiting = m_position.phase != Phase::Running && !status.finished;
    status.hurrying = m_position.phase == Phase::Running && areOnlyComputersLeft();
    if (m_position.phase == Phase::LaidOut)
        status.countdown = m_wait.remaining();
    return status;
}

bool Kurve::isConsistent() const
{
    const auto isInside = [this](const Curve &curve) {
        return !curve.alive || round().arena.contains(curve.head.position);
    };
    return std::ranges::all_of(round().curves, isInside)
           && (m_position.phase == Phase::RoundOver) == isRoundDecided();
}

bool Kurve::isTeamAlive(int seat) const
{
    for (int mate = 0; mate < m_rules.seatCount(); ++mate) {
        if (m_rules.teams[mate] == m_rules.teams[seat] && round().curves[mate].alive)
            return true;
    }
    return false;
}

bool Kurve::isRoundDecided() const
{
    std::optional<int> survivingTeam;
    for (int seat = 0; seat < m_rules.seatCount(); ++seat) {
        if (!round().curves[seat].alive)
            continue;
        if (m_rules.goal == Rules::Goal::Endurance
            || survivingTeam.value_or(m_rules.teams[seat]) != m_rules.teams[seat])
            return false;
        survivingTeam = m_rules.teams[seat];
    }
    return true;
}

bool Kurve::isOver() const
{
    if (m_position.phase != Phase::RoundOver)
        return false;
    if (m_rules.goal == Rules::Goal::Endurance)
        return true;

    const std::vector<int> &scores = m_position.scores;
    const std::vector<int> order = seatsByScore(scores);
    const int leader = order.front();
    const int rival = *std::ranges::find_if(
        order, [&](int seat) { return m_rules.teams[seat] != m_rules.teams[leader]; });
    const int lead = scores[leader] - scores[rival];
    if (m_rules.goal == Rules::Goal::Lead)
        return m_position.roundNumber >= m_rules.target && lead >= leadToWin();
    return scores[leader] >= m_rules.target && lead > 0;
}

bool Kurve::areOnlyComputersLeft() const
{
    return !m_peoplesSeats.empty() && std::ranges::none_of(m_peoplesSeats, [this](int seat) {
        return round().curves[seat].alive;
    });
}

bool Kurve::readControls(std::span<const Input> inputs)
{
    bool skipsWait = false;
    for (int seat = 0; seat < m_rules.seatCount(); ++seat) {
        const Input &input = inputs[seat];
        const Buttons pressed = input.pressedSince(std::exchange(m_lastInputs[seat], input));
        // The latest key steers, and letting go of it goes straight.
        Steering &steering = m_steering[seat];
        if (const int direction = pressed.axis(Button::Left, Button::Right))
            steering = {direction, true};
        else if (input.held.has(steering.direction < 0 ? Button::Left : Button::Right))
            steering.isNewPress = false;
        else
            steering = {};
        skipsWait = skipsWait || pressed.has(Button::Proceed);
    }
    return skipsWait;
}

void Kurve::layOutRound()
{
    ++m_position.roundNumber;
    m_position.phase = Phase::LaidOut;
    m_position.round = Round::layOut(m_rules, m_random);
    m_wait = Countdown(timeToFindOneself);
}

void Kurve::score(const std::vector<int> &crashed)
{
    for (int seat = 0; seat < m_rules.seatCount(); ++seat) {
        int &score = m_position.scores[seat];
        if (m_rules.goal == Rules::Goal::Endurance) {
            if (round().curves[seat].alive)
                score = toHundredths(round().time);
            continue;
        }
        for (const int victim : crashed) {
            if (m_rules.teams[victim] != m_rules.teams[seat] && isTeamAlive(seat))
                score += m_rules.pointsPerCrash;
        }
    }
}

} // namespace arcade::kurve
