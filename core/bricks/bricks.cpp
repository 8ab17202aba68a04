#include "core/bricks/bricks.h"

#include <algorithm>

namespace arcade::bricks {

const GameInfo &Bricks::info()
{
    static const GameInfo info{.id = "bricks",
                               .modes = {{"classic"}},
                               .options = {OptionSpec::range("width", 7, 12, 7),
                                           OptionSpec::range("height", 15, 30, 20, 5),
                                           OptionSpec::range("ball", 10, 30, 20, 10),
                                           OptionSpec::range("racket", 5, 7, 5),
                                           {"levels", {1, 3, 5, 10}, 3},
                                           OptionSpec::range("speed", 1, 5, 1)}};
    return info;
}

Bricks::Bricks(const Setup &setup)
    : m_columns(setup.options.at("width")),
      m_diameter(setup.options.at("ball")),
      m_racketDiameters(setup.options.at("racket")),
      m_levelCount(setup.options.at("levels")),
      m_speed(setup.options.at("speed")),
      m_court{{}, {brickSize().x * m_columns, brickSize().y * setup.options.at("height")}},
      m_random(setup.seed)
{
    layOutLevel();
}

Bricks::Bricks(const Setup &setup, Position position) : Bricks(setup)
{
    m_position = std::move(position);
    m_heading = signOf(m_position.ball.velocity.x);
}

void Bricks::step(std::span<const Input> inputs, Events &events)
{
    const Input &input = inputs.front();
    const Buttons pressed = input.pressedSince(m_lastInput);
    m_position.blush.tick();
    moveRacket(input);
    m_lastInput = input;

    if (!m_position.bricks.empty()) {
        moveBall(events);
    } else if (pressed.has(Button::Proceed)) {
        ++m_position.level;
        layOutLevel();
    } else {
        m_position.ball.body.rest();
    }
}

Status Bricks::status() const
{
    const bool cleared = m_position.bricks.empty();
    const bool finished = cleared && m_position.level == m_levelCount;
    return {.scores = {m_position.score},
            .finished = finished,
            .winners = finished ? std::vector{0} : std::vector<int>{},
            .waiting = cleared && !finished,
            .details = {{"level", m_position.level}}};
}

bool Bricks::isConsistent() const
{
    const Ball &ball = m_position.ball;
    const auto overlapsBall = [&ball](const Brick &brick) {
        constexpr double rounding = 1e-6;
        const Vec2 centre = ball.body.position;
        return (centre - brick.box.closestTo(centre)).length() < ball.radius - rounding;
    };
    return ball.isInside(m_court) && ball.velocity.x != 0
           && racketRange().contains(m_position.racket.position)
           && std::ranges::none_of(m_position.bricks, overlapsBall);
}

Vec2 Bricks::racketSize() const
{
    return Vec2{1.0 * m_racketDiameters, 1} * m_diameter;
}

double Bricks::racketSpeed() const
{
    // Faster balls leave less time to cross the court.
    return m_court.size().x * (1.3 + 0.2 * m_speed);
}

Vec2 Bricks::brickSize() const
{
    return Vec2{2, 1} * (m_diameter + 5);
}

Rect Bricks::racketRange() const
{
    const double y = m_court.max.y - 2 * m_diameter + racketSize().y / 2;
    return {{racketSize().x / 2, y}, {m_court.max.x - racketSize().x / 2, y}};
}

Vec2 Bricks::speedWith(int extraAcross, int extraVertically) const
{
    return Vec2{1.0 * m_speed + extraAcross, 3.0 * m_speed + extraVertically} * framesPerSecond;
}

void Bricks::layOutLevel()
{
    const int level = m_position.level;
    const Vec2 size = brickSize();
    for (int row = 0; row < level; ++row) {
        for (int column = 0; column < m_columns; ++column) {
            const Vec2 corner{column * size.x, row * size.y};
            const int value = 1 + level * m_random.between(0, 9);
            const int colour = m_random.between(0, paletteSize - 1);
            m_position.bricks.push_back({{corner, corner + size}, value, colour});
        }
    }

    // In a low court the rows reach past the middle.
    const Vec2 start{m_court.centre().x, std::max(m_court.centre().y, level * size.y + m_diameter)};
    m_position.ball = {{start}, speedWith(0, 0), m_diameter / 2.0};
    m_position.racket = {racketRange().centre()};
    m_heading = 1;
}

void Bricks::moveRacket(const Input &input)
{
    const Vec2 wanted = m_hand.move(input, m_position.racket.position, {racketSpeed(), 0});
    m_position.racket.moveTo(racketRange().closestTo(wanted));
}

void Bricks::moveBall(Events &events)
{
    std::vector<Obstacle> obstacles{Obstacle::racket(m_position.racket, racketSize(), racketFace)};
    // No contact makes the ball faster than this, so bricks further off are out of reach.
    const Ball &ball = m_position.ball;
    const double reach =
        ball.radius + perTick(std::max(ball.velocity.length(), speedWith(9, 6).length()));
    for (const Brick &brick : m_position.bricks) {
        if (brick.box.grownBy(reach).contains(ball.body.position))
            obstacles.push_back({brick.box});
    }

    sweep(m_position.ball, m_court, obstacles, [&](const Contact &contact) {
        if (!contact.obstacle) {
            bounceOffWall(contact.normal, events);
        } else if (Obstacle &obstacle = obstacles[*contact.obstacle]; obstacle.face) {
            bounceOffRacket(contact.time, events);
        } else {
            obstacle.solid = false;
            breakBrick(obstacle.box, contact.normal, events);
        }
    });
}

void Bricks::bounceOffWall(Vec2 normal, Events &events)
{
    m_position.ball.reflect(normal);
    if (normal.x != 0)
        m_heading = -m_heading;
    if (normal.y >= 0)
        return;

    const int penalty = 10 + m_racketDiameters + m_position.level;
    m_position.score -= penalty;
    m_position.blush = Countdown(Frames(30));
    events.push_back(
        {.kind = Event::Kind::Penalty, .at = m_position.ball.body.position, .points = -penalty});
}

void Bricks::bounceOffRacket(double time, Events &events)
{
    Ball &ball = m_position.ball;
    const double offCentre = ball.body.position.x - m_position.racket.at(time).x;
    int extraAcross = m_random.between(0, 4);
    int extraVertically = m_random.between(0, 4);
    if (std::abs(offCentre) >= racketSize().x / 2 - m_diameter) {
        extraAcross += 5;
        extraVertically += 2;
    }
    if (extraAcross > extraVertically)
        extraAcross = -extraAcross;

    const Vec2 speed = speedWith(extraAcross, extraVertically);
    ball.velocity = {m_heading * speed.x, -speed.y};
    // Straight up and down, the ball could bounce in an emptied column forever.
    if (speed.x == 0) {
        m_heading = signOf(offCentre);
        ball.velocity.x = m_heading * speedWith(0, 0).x;
    }

    const int reward = 10 - m_racketDiameters + m_position.level * m_speed;
    m_position.score += reward;
    events.push_back({.kind = Event::Kind::Return,
                      .at = ball.body.position + Vec2{0, ball.radius},
                      .points = reward});
}

void Bricks::breakBrick(const Rect &box, Vec2 normal, Events &events)
{
    // A corner counts as the side that the ball runs into harder.
    Vec2 &velocity = m_position.ball.velocity;
    const bool fromTheSide = velocity.x * normal.x < velocity.y * normal.y;
    if (fromTheSide)
        m_heading = signOf(normal.x);
    const int vertically = fromTheSide ? signOf(velocity.y) : signOf(normal.y);
    const int extraAcross = m_random.between(0, 6);
    const Vec2 speed = speedWith(extraAcross, m_random.between(0, 4));
    velocity = {m_heading * speed.x, vertically * speed.y};

    const auto brick = std::ranges::find(m_position.bricks, box, &Brick::box);
    m_position.score += brick->value;
    events.push_back({.kind = Event::Kind::Hit,
                      .at = box.centre(),
                      .size = box.size(),
                      .points = brick->value,
                      .colour = brick->colour});
    m_position.bricks.erase(brick);
}

} // namespace arcade::bricks
