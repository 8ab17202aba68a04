#include "core/kurve/kurve.h"

#include "core/kurve/line_up.h"

#include <algorithm>

namespace arcade::kurve {
namespace {

constexpr Ticks timeToFindOneself = Frames(150);
constexpr Ticks timeToSeeTheCrash = Frames(120);
constexpr int stepsBetweenGapChances = 30;
constexpr int gapOdds = 3;
constexpr int undrawnSteps = 5;
constexpr int pointsPerDeath = 10;

} // namespace

const GameInfo &Kurve::info()
{
    static const GameInfo info{
        .id = "kurve",
        .modes = {{.id = "classic",
                   .ranking = Ranking::RecentMatches,
                   .minSeats = 2,
                   .maxSeats = 6,
                   .defaultSeats = {{Player::Human}, {Player::Easy}, {Player::Normal}}}},
        .options = {}};
    return info;
}

Kurve::Kurve(const Setup &setup) : m_random(setup.seed), m_controls(setup.seats.size())
{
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
    for (Curve &curve : m_position.curves)
        curve.head.rest();

    if (m_position.phase == Phase::Running) {
        moveCurves();
        resolveCrashes(events);
    } else if (m_wait.tick() || skipsWait) {
        if (m_position.phase == Phase::LaidOut)
            m_position.phase = Phase::Running;
        else
            layOutRound();
    }
}

Status Kurve::status() const
{
    Status status{.scores = m_position.scores};
    if (const std::optional<int> seat = winner()) {
        status.finished = true;
        status.winners = {*seat};
    }
    status.waiting = m_position.phase != Phase::Running && !status.finished;
    if (m_position.phase == Phase::LaidOut)
        status.countdown = m_wait.remaining();
    return status;
}

bool Kurve::isConsistent() const
{
    const auto isSound = [](const Curve &curve) {
        return field.grownBy(curve.alive ? -collisionRadius : 0).contains(curve.head.position);
    };
    const auto survivors = std::ranges::count_if(m_position.curves, &Curve::alive);
    return std::ranges::all_of(m_position.curves, isSound)
           && (m_position.phase == Phase::RoundOver) == (survivors <= 1);
}

bool Kurve::isBlocked(int seat, Vec2 place, double margin) const
{
    return !field.grownBy(-collisionRadius - margin).contains(place)
           || m_position.trails.threaten(seat, place, 2 * collisionRadius + margin);
}

std::optional<int> Kurve::winner() const
{
    if (m_position.phase != Phase::RoundOver || m_position.round < minimumRounds())
        return std::nullopt;
    const std::vector<int> &scores = m_position.scores;
    const std::vector<int> order = seatsByScore(scores);
    if (scores[order[0]] - scores[order[1]] < leadToWin)
        return std::nullopt;
    return order[0];
}

bool Kurve::crashes(int seat) const
{
    const Curve &own = m_position.curves[seat];
    // A head is the tip of its trail, ahead of the last point laid.
    const auto meets = [&own](const Curve &other) {
        return &other != &own && other.alive && other.isDrawing()
               && (other.head.position - own.head.position).length() < 2 * collisionRadius;
    };
    return isBlocked(seat, own.head.position) || std::ranges::any_of(m_position.curves, meets);
}

bool Kurve::readControls(std::span<const Input> inputs)
{
    bool skipsWait = false;
    for (int seat = 0; seat < seatCount(); ++seat) {
        Controls &controls = m_controls[seat];
        const Input &input = inputs[seat];
        const Buttons pressed = input.pressedSince(controls.last);
        // The latest key steers, and letting go of it goes straight.
        if (const int direction = pressed.axis(Button::Left, Button::Right))
            controls.steering = direction;
        else if (!input.held.has(controls.steering < 0 ? Button::Left : Button::Right))
            controls.steering = 0;
        controls.last = input;
        skipsWait = skipsWait || pressed.has(Button::Proceed);
    }
    return skipsWait;
}

void Kurve::layOutRound()
{
    ++m_position.round;
    m_position.phase = Phase::LaidOut;
    m_position.curves = lineUp(seatCount(), m_random);
    m_position.trails = Trails(seatCount());
    m_wait = Countdown(timeToFindOneself);
    m_roundTime = {};

    for (int seat = 0; seat < seatCount(); ++seat) {
        Curve &curve = m_position.curves[seat];
        m_position.trails.extend(seat, curve.head.position);
        for (int step = 0; step < stubSteps; ++step) {
            curve.advance(0, stepTime);
            m_position.trails.extend(seat, curve.head.position);
        }
        curve.head.rest();
    }
}

void Kurve::moveCurves()
{
    const bool completesStep = ++m_roundTime % stepTime == Ticks::zero();
    for (int seat = 0; seat < seatCount(); ++seat) {
        Curve &curve = m_position.curves[seat];
        if (!curve.alive)
            continue;
        curve.advance(m_controls[seat].steering, Ticks(1));
        if (completesStep)
            layTrail(seat);
    }
}

void Kurve::layTrail(int seat)
{
    Curve &curve = m_position.curves[seat];
    if (!curve.isDrawing() && --curve.gapSteps > 0)
        return;
    m_position.trails.extend(seat, curve.head.position);
    if (++curve.stepsDrawn < stepsBetweenGapChances)
        return;
    curve.stepsDrawn = 0;
    if (m_random.oneIn(gapOdds)) {
        curve.gapSteps = undrawnSteps + 1;
        m_position.trails.openGap(seat);
    }
}

void Kurve::resolveCrashes(Events &events)
{
    // All crashes are found before any takes effect, so seat order decides nothing.
    std::vector<int> crashed;
    for (int seat = 0; seat < seatCount(); ++seat) {
        if (m_position.curves[seat].alive && crashes(seat))
            crashed.push_back(seat);
    }
    for (const int seat : crashed) {
        Curve &curve = m_position.curves[seat];
        curve.alive = false;
        if (curve.isDrawing())
            m_position.trails.extend(seat, curve.head.position);
        events.push_back({.kind = Event::Kind::Crash, .at = curve.head.position, .seat = seat});
    }

    int survivors = 0;
    for (int seat = 0; seat < seatCount(); ++seat) {
        if (m_position.curves[seat].alive) {
            m_position.scores[seat] += pointsPerDeath * static_cast<int>(crashed.size());
            ++survivors;
        }
    }
    if (survivors <= 1) {
        m_position.phase = Phase::RoundOver;
        m_wait = Countdown(timeToSeeTheCrash);
    }
}

} // namespace arcade::kurve
