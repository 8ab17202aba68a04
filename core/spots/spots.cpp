#include "core/spots/spots.h"

#include <algorithm>
#include <utility>

namespace arcade::spots {
namespace {

constexpr Ticks spotInterval = Frames(12);
constexpr int mostDecoys = 3;
constexpr double heatPerHit = 0.025;
constexpr double heatPerMistake = -0.09;
constexpr double heatPerEscape = -0.015;

/// Keys start slowly, for aiming, and speed up, for crossing the court.
double keySpeedAfter(Ticks moving)
{
    return 330 + 570 * std::min(1.0, toSeconds(moving) / 0.3);
}

} // namespace

Spots::Spots(const Setup &setup) : m_rules(Rules::of(setup)), m_random(setup.seed)
{
    const Vec2 size = fieldSize();
    for (int seat = 0; seat < setup.seatCount(); ++seat)
        m_position.shooters.push_back(
            {{{size.x * (seat + 1) / (setup.seatCount() + 1), size.y * 0.85}}});
    for (int count = 0; count < m_rules.population; ++count)
        addSpot();
}

Spots::Spots(const Setup &setup, Position position) : Spots(setup)
{
    m_position = std::move(position);
}

void Spots::step(std::span<const Input> inputs, Events &events)
{
    ++m_position.time;
    m_position.blush.tick();

    // Shots come before the spots move, because the players aimed at where they were. Nothing is
    // removed until all have fired, so two who strike together both score.
    std::vector<std::optional<int>> struck;
    for (int seat = 0; seat < std::ssize(inputs); ++seat) {
        if (aim(m_position.shooters[seat], inputs[seat]))
            struck.push_back(shoot(seat, events));
    }
    std::erase_if(m_position.spots,
                  [&](const Spot &spot) { return std::ranges::count(struck, spot.id) > 0; });
    moveSpots();

    m_untilSpot.tick();
    if (m_rules.supply != Rules::Supply::Burst && !m_untilSpot.isRunning()
        && std::ssize(m_position.spots) < m_rules.population) {
        addSpot();
        m_untilSpot = Countdown(spotInterval);
    }
    m_position.heat = std::clamp(m_position.heat, 0.0, 1.0);
}

Status Spots::status() const
{
    Status status;
    std::vector<int> shots;
    std::vector<int> hits;
    for (const Shooter &shooter : m_position.shooters) {
        status.scores.push_back(shooter.score);
        shots.push_back(shooter.shots);
        hits.push_back(shooter.hits);
    }
    status.details = {{"shots", shots}, {"hits", hits}};

    // A duel that is level when the time is up goes on until someone leads.
    const std::vector<int> leaders = seatsWithTopScore(status.scores);
    const bool isWon = m_rules.timeLimit
                           ? m_position.time >= *m_rules.timeLimit && leaders.size() == 1
                           : m_position.spots.empty();
    status.finished = isWon || (!m_rules.timeLimit && status.scores.front() < Rules::lowestScore);
    if (isWon)
        status.winners = leaders;
    return status;
}

bool Spots::isConsistent() const
{
    const auto isInPlay = [this](const Spot &spot) {
        return spot.ball.isInside(m_rules.court) && spot.ball.velocity.x != 0
               && spot.ball.velocity.y != 0;
    };
    const auto isSound = [this](const Shooter &shooter) {
        return m_rules.court.contains(shooter.crosshair.position) && shooter.hits <= shooter.shots;
    };
    return std::ranges::all_of(m_position.spots, isInPlay)
           && std::ranges::all_of(m_position.shooters, isSound)
           && std::ssize(m_position.spots) <= m_rules.population;
}

int Spots::multiplierOf(int seat) const
{
    return std::min(1 + m_position.shooters[seat].streak / hitsPerMultiplier,
                    m_rules.highestMultiplier);
}

bool Spots::aim(Shooter &shooter, const Input &input) const
{
    const Vec2 place = shooter.crosshair.position;
    const Vec2 wanted = shooter.hand.move(input, place, Vec2{1, 1} * keySpeedAfter(shooter.moving));
    shooter.moving =
        wanted == place || shooter.hand.followsPointer() ? Ticks() : shooter.moving + Ticks(1);
    shooter.crosshair.moveTo(m_rules.court.closestTo(wanted));
    shooter.reload.tick();

    const bool isBesideCourt = shooter.hand.followsPointer() && !m_rules.court.contains(wanted);
    const Buttons pressed = input.pressedSince(std::exchange(shooter.lastInput, input));
    return pressed.has(Button::Fire) && !shooter.reload.isRunning() && !isBesideCourt;
}

std::optional<int> Spots::shoot(int seat, Events &events)
{
    Shooter &shooter = m_position.shooters[seat];
    const Vec2 target = shooter.crosshair.position;
    const std::vector<Spot> &spots = m_position.spots;
    const auto topmost = std::find_if(spots.rbegin(), spots.rend(),
                                      [target](const Spot &spot) { return spot.covers(target); });
    const bool strikes = topmost != spots.rend();
    ++shooter.shots;
    shooter.reload = Countdown(m_rules.reloadTime);

    Event event{.kind = Event::Kind::Penalty,
                .at = target,
                .points = strikes ? topmost->value : -m_rules.missCost,
                .seat = seat};
    if (event.points > 0) {
        event.kind = Event::Kind::Hit;
        event.at = topmost->ball.body.position;
        event.size = Vec2{2, 2} * topmost->ball.radius;
        event.points *= multiplierOf(seat);
        if (m_position.shooters.size() == 1)
            event.colour = topmost->colour;
        ++shooter.hits;
        ++shooter.streak;
        m_position.heat += heatPerHit;
    } else {
        shooter.streak = 0;
        m_position.heat += heatPerMistake;
        if (m_position.shooters.size() == 1)
            m_position.blush = Countdown(Frames(10));
    }
    shooter.score += event.points;
    events.push_back(event);
    return strikes ? std::optional(topmost->id) : std::nullopt;
}

void Spots::moveSpots()
{
    for (Spot &spot : m_position.spots) {
        Ball &ball = spot.ball;
        sweep(ball, m_rules.court, {}, [&](const Contact &wall) {
            ball.reflect(wall.normal);
            m_position.shooters.front().score -= m_rules.bounceCost;
            if (m_rules.supply == Rules::Supply::Burst)
                (wall.normal.x != 0 ? ball.velocity.y : ball.velocity.x) =
                    m_rules.drawAxisVelocity(m_random);
        });
        if (++spot.age == spot.lifetime && !spot.isDecoy())
            m_position.heat += heatPerEscape;
    }
    std::erase_if(m_position.spots, [](const Spot &spot) { return spot.age == spot.lifetime; });
}

void Spots::addSpot()
{
    std::vector<Spot> &spots = m_position.spots;
    const bool mayBeDecoy = std::ranges::count_if(spots, &Spot::isDecoy) < mostDecoys;
    Spot spot = m_rules.drawSpot(std::clamp(m_position.heat, 0.0, 1.0), mayBeDecoy, m_random);
    spot.id = ++m_spotsDrawn;
    // The first ones are there already, and leave one by one.
    if (m_position.time == Ticks::zero() && spot.lifetime)
        spot.age = spot.id * Frames(20);
    // Decoys lie below, so one can never steal a well-aimed shot.
    spots.insert(spot.isDecoy() ? spots.begin() : spots.end(), spot);
}

} // namespace arcade::spots
