#include "core/spots/spots.h"

#include <algorithm>

namespace arcade::spots {

const GameInfo &Spots::info()
{
    static const GameInfo info{.id = "spots",
                               .modes = {{"classic"}},
                               .options = {OptionSpec::range("width", 400, 1000, 400, 100),
                                           OptionSpec::range("height", 400, 1000, 400, 100),
                                           OptionSpec::range("ball", 40, 80, 60, 10),
                                           OptionSpec::range("count", 10, 50, 10, 10),
                                           OptionSpec::range("speed", 1, 3, 1)}};
    return info;
}

Spots::Spots(const Setup &setup)
    : m_court{{}, {1.0 * setup.options.at("width"), 1.0 * setup.options.at("height")}},
      m_diameter(setup.options.at("ball")),
      m_speed(setup.options.at("speed")),
      m_random(setup.seed)
{
    m_position.spots.resize(setup.options.at("count"));
    for (Spot &spot : m_position.spots) {
        spot.colour = m_random.between(0, paletteSize - 1);
        spot.ball.body = {m_court.centre()};
        spot.ball.radius = m_diameter / 2.0;
        spot.ball.velocity.x = drawAxisVelocity();
        spot.ball.velocity.y = drawAxisVelocity();
    }
    m_position.crosshair = {{m_court.centre().x, m_court.max.y - m_diameter}};
}

Spots::Spots(const Setup &setup, Position position) : Spots(setup)
{
    m_position = std::move(position);
}

void Spots::step(std::span<const Input> inputs, Events &events)
{
    const Input &input = inputs.front();
    const Vec2 target = input.pointer.place();
    m_position.blush.tick();
    m_position.crosshair.moveTo(m_court.closestTo(target));
    // Before the spots move, because the player aimed at where they were.
    if (input.pressedSince(m_lastInput).has(Button::Fire) && m_court.contains(target))
        shoot(target, events);
    m_lastInput = input;

    for (Spot &spot : m_position.spots)
        moveSpot(spot.ball);
}

Status Spots::status() const
{
    const bool won = m_position.spots.empty();
    return {.scores = {m_position.score},
            .finished = won || m_position.score < lowestScore,
            .winners = won ? std::vector{0} : std::vector<int>{}};
}

bool Spots::isConsistent() const
{
    return std::ranges::all_of(m_position.spots, [this](const Spot &spot) {
        return spot.ball.isInside(m_court) && spot.ball.velocity.x != 0
               && spot.ball.velocity.y != 0;
    });
}

double Spots::drawAxisVelocity()
{
    const int direction = m_random.sign();
    return direction * (m_speed + m_random.between(0, 3)) * framesPerSecond;
}

void Spots::shoot(Vec2 target, Events &events)
{
    // The disc was drawn somewhere along its last step, so any place on that step counts.
    std::vector<Spot> &spots = m_position.spots;
    const auto topmost = std::find_if(spots.rbegin(), spots.rend(), [target](const Spot &spot) {
        const Body &body = spot.ball.body;
        return distanceToSegment(target, body.previous, body.position) <= spot.ball.radius;
    });

    if (topmost == spots.rend()) {
        const int penalty = (2 * m_diameter + m_speed) / (2 * m_speed); // Rounded half up.
        m_position.score -= penalty;
        m_position.blush = Countdown(Frames(10));
        events.push_back({.kind = Event::Kind::Penalty, .at = target, .points = -penalty});
        return;
    }

    const int reward = (1 + m_speed) * (100 - m_diameter);
    m_position.score += reward;
    events.push_back({.kind = Event::Kind::Hit,
                      .at = topmost->ball.body.position,
                      .size = Vec2{1, 1} * m_diameter,
                      .points = reward,
                      .colour = topmost->colour});
    spots.erase(std::next(topmost).base());
}

void Spots::moveSpot(Ball &ball)
{
    sweep(ball, m_court, {}, [&](const Contact &wall) {
        ball.reflect(wall.normal);
        (wall.normal.x != 0 ? ball.velocity.y : ball.velocity.x) = drawAxisVelocity();
        m_position.score -= m_diameter / 10;
    });
}

} // namespace arcade::spots
