#include "core/tennis/tennis.h"

#include <algorithm>

namespace arcade::tennis {
namespace {

constexpr double racketThickness = 20;
constexpr double startingFaceDistance = 40;
/// How close a racket's face may come to its wall and to the centre line.
constexpr double faceClearance = 20;
constexpr double serveDistance = 60;
constexpr Ticks serveDelay = Frames(100);
constexpr Ticks blushTime = Frames(30);
constexpr int leadToWin = 2;

struct Return
{
    /// Added to the base speed, per frame.
    Vec2 extra;
    bool flips = false;
};

/// The hit zones, from the racket's middle outwards.
Return drawReturn(double distanceFromMiddle, double racketLength, Random &random)
{
    const double a = random.between(0, 4);
    const double b = random.between(0, 4);
    if (distanceFromMiddle < racketLength / 5)
        return {{2 * a, 2 * b}, a > b};
    if (distanceFromMiddle < racketLength * 4 / 15)
        return {{a, b}, a > b};
    if (distanceFromMiddle <= racketLength / 2)
        return {};
    return {{a, 2 * b}, true};
}

Vec2 centreOfRacket(double faceX, int side, double y)
{
    return Vec2{faceX, y} - Tennis::faceOf(side) * (racketThickness / 2);
}

} // namespace

const GameInfo &Tennis::info()
{
    static const GameInfo info{
        .id = "tennis",
        .modes = {{"classic", Ranking::RecentMatches, 2, 2, {{Player::Human}, {Player::Normal}}},
                  {"training", Ranking::None}},
        .options = {
            OptionSpec::range("width", 600, 1200, 600, 200),
            {"height", {400, 500, 600, 800}, 400},
            {"racket", {100, 140, 200}, 100},
            OptionSpec::range("ball", 10, 40, 20, 10),
            OptionSpec::range("level", 1, 4, 1),
            {.key = "side", .values = {0, 1}, .words = {"left", "right"}, .mode = "training"}}};
    return info;
}

Tennis::Tennis(const Setup &setup)
    : m_court{{}, {1.0 * setup.options.at("width"), 1.0 * setup.options.at("height")}},
      m_racketSize{racketThickness, 1.0 * setup.options.at("racket")},
      m_level(setup.options.at("level")),
      m_random(setup.seed)
{
    auto &[left, right] = m_position.sides;
    const double middle = m_court.centre().y;
    left.racket = {centreOfRacket(startingFaceDistance, 0, middle)};
    right.racket = {centreOfRacket(m_court.max.x - startingFaceDistance, 1, middle)};
    if (setup.seatCount() == 2) {
        left.seat = 0;
        right.seat = 1;
        m_servingSide = setup.previousWinner.value_or(1);
    } else {
        m_servingSide = setup.options.at("side");
        m_position.sides[m_servingSide].seat = 0;
    }

    Ball &ball = m_position.ball;
    ball.radius = setup.options.at("ball") / 2.0;
    ball.velocity = {-faceOf(m_servingSide).x * baseSpeed().x, baseSpeed().y};
    m_position.serve = Countdown(serveDelay);
    holdBallForServe();
    ball.body.rest();
}

Tennis::Tennis(const Setup &setup, const Position &position) : Tennis(setup)
{
    m_position = position;
}

void Tennis::step(std::span<const Input> inputs, Events &events)
{
    for (const int side : {0, 1}) {
        Side &half = m_position.sides[side];
        half.blush.tick();
        if (half.seat)
            moveRacket(side, inputs[*half.seat].held);
    }
    if (m_position.serve.isRunning()) {
        m_position.serve.tick();
        holdBallForServe();
    } else {
        moveBall(events);
    }
}

Status Tennis::status() const
{
    const std::optional<int> winner = winningSide();
    Status status{
        .scores = {}, .finished = winner.has_value(), .countdown = m_position.serve.remaining()};
    for (const int side : {0, 1}) {
        const Side &half = m_position.sides[side];
        if (!half.seat)
            continue;
        status.scores.push_back(half.points);
        if (winner == side)
            status.winners.push_back(*half.seat);
    }
    return status;
}

bool Tennis::isConsistent() const
{
    return m_position.ball.isInside(m_court)
           && std::abs(m_position.ball.velocity.x) >= baseSpeed().x
           && racketRange(0).contains(m_position.sides[0].racket.position)
           && racketRange(1).contains(m_position.sides[1].racket.position);
}

Vec2 Tennis::racketSpeed() const
{
    // No faster across than the slowest ball, so a racket never overtakes its own return.
    constexpr double topSpeedAcross = 360;
    constexpr double courtHeightsPerSecond = 1.4;
    return {std::min(baseSpeed().x, topSpeedAcross), courtHeightsPerSecond * m_court.size().y};
}

Rect Tennis::racketRange(int side) const
{
    const double wall = side == 0 ? m_court.min.x : m_court.max.x;
    const double forwards = faceOf(side).x * faceClearance;
    const double back = centreOfRacket(wall + forwards, side, 0).x;
    const double front = centreOfRacket(m_court.centre().x - forwards, side, 0).x;
    return {{std::min(back, front), m_racketSize.y / 2},
            {std::max(back, front), m_court.max.y - m_racketSize.y / 2}};
}

Vec2 Tennis::baseSpeed() const
{
    return Vec2{3, 1} * m_level * framesPerSecond;
}

std::optional<int> Tennis::winningSide() const
{
    for (const int side : {0, 1}) {
        const int points = m_position.sides[side].points;
        if (points >= pointsToWin && points - m_position.sides[1 - side].points >= leadToWin)
            return side;
    }
    return std::nullopt;
}

void Tennis::moveRacket(int side, Buttons held)
{
    Body &racket = m_position.sides[side].racket;
    const Vec2 stride{held.axis(Button::Left, Button::Right) * perTick(racketSpeed().x),
                      held.axis(Button::Up, Button::Down) * perTick(racketSpeed().y)};
    racket.moveTo(racketRange(side).closestTo(racket.position + stride));
}

void Tennis::holdBallForServe()
{
    const Vec2 racket = m_position.sides[m_servingSide].racket.position;
    const Vec2 place = racket + faceOf(m_servingSide) * (racketThickness / 2 + serveDistance)
                       - Vec2{0, m_racketSize.y / 2};
    Ball &ball = m_position.ball;
    ball.body.moveTo(ball.range(m_court).closestTo(place));
}

void Tennis::moveBall(Events &events)
{
    std::array<Obstacle, 2> rackets;
    for (const int side : {0, 1}) {
        const Side &half = m_position.sides[side];
        rackets[side] = Obstacle::racket(half.racket, m_racketSize, faceOf(side));
        rackets[side].solid = half.seat.has_value();
    }
    sweep(m_position.ball, m_court, rackets, [&](const Contact &contact) {
        if (contact.obstacle) {
            returnBall(static_cast<int>(*contact.obstacle), contact.time, events);
            return;
        }
        m_position.ball.reflect(contact.normal);
        if (contact.normal.x != 0)
            losePoint(contact.normal == faceOf(0) ? 0 : 1, events);
    });
}

void Tennis::returnBall(int side, double time, Events &events)
{
    Ball &ball = m_position.ball;
    const Side &half = m_position.sides[side];
    const double distance = std::abs(ball.body.position.y - half.racket.at(time).y);
    const Return stroke = drawReturn(distance, m_racketSize.y, m_random);
    const Vec2 speed = baseSpeed() + stroke.extra * framesPerSecond;
    const int vertically = signOf(ball.velocity.y) * (stroke.flips ? -1 : 1);
    ball.velocity = {faceOf(side).x * speed.x, vertically * speed.y};
    events.push_back({.kind = Event::Kind::Return,
                      .at = ball.body.position - faceOf(side) * ball.radius,
                      .seat = *half.seat});
}

void Tennis::losePoint(int side, Events &events)
{
    Side &loser = m_position.sides[side];
    loser.blush = Countdown(blushTime);
    ++m_position.sides[1 - side].points;
    events.push_back({.kind = loser.seat ? Event::Kind::Crash : Event::Kind::Return,
                      .at = m_position.ball.body.position,
                      .seat = loser.seat.value_or(0)});
}

} // namespace arcade::tennis
