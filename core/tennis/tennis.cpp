#include "core/tennis/tennis.h"

#include "core/tennis/strokes.h"

#include <algorithm>

namespace arcade::tennis {
namespace {

constexpr Ticks laterServeDelay = Frames(75);
constexpr Ticks blushTime = Frames(30);
/// From the racket's face to the ball, in Tens.
constexpr double tensServeDistance = 60;
/// A mouse may be quicker than keys, but not so quick that keys stand no chance.
constexpr double pointerAdvantage = 2.5;
/// The share of a racket's movement that enters its swing on each tick.
constexpr double swingResponse = 0.2;

} // namespace

Tennis::Tennis(const Setup &setup) : m_rules(Rules::of(setup)), m_random(setup.seed)
{
    for (const Rules::Post &post : m_rules.posts)
        m_position.rackets.push_back({{post.start}});
    m_position.ball.radius = m_rules.ballRadius;
    m_position.serve = Countdown(firstServeDelay);
    holdBall();
    m_position.ball.body.rest();
}

Tennis::Tennis(const Setup &setup, Position position) : Tennis(setup)
{
    m_position = std::move(position);
}

void Tennis::step(std::span<const Input> inputs, Events &events)
{
    for (Side &side : m_position.sides)
        side.blush.tick();
    for (int seat = 0; seat < std::ssize(inputs); ++seat)
        moveRacket(seat, inputs[seat]);

    if (!m_position.serve.isRunning()) {
        moveBall(events);
        return;
    }
    holdBall();
    const auto isImpatient = [](const Input &input) { return input.held.has(Button::Proceed); };
    if (pointsPlayed() == 0 && std::ranges::any_of(inputs, isImpatient))
        m_position.serve = Countdown(Ticks(1));
    if (m_position.serve.tick())
        serve();
}

Status Tennis::status() const
{
    const std::optional<int> winner = winningSide();
    Status status{.scores = {},
                  .finished = winner.has_value(),
                  .details = {{"rally", m_position.longestRally}}};
    if (pointsPlayed() == 0)
        status.countdown = m_position.serve.remaining();
    for (int seat = 0; seat < std::ssize(m_rules.posts); ++seat) {
        const int side = m_rules.posts[seat].side;
        status.scores.push_back(m_rules.isTraining() ? m_position.longestRally
                                                     : m_position.sides[side].points);
        if (winner == side)
            status.winners.push_back(seat);
    }
    return status;
}

bool Tennis::isConsistent() const
{
    for (std::size_t seat = 0; seat < m_rules.posts.size(); ++seat) {
        if (!m_rules.posts[seat].range.contains(m_position.rackets[seat].body.position))
            return false;
    }
    const Ball &ball = m_position.ball;
    const bool outrunsRackets = std::abs(ball.velocity.x) >= m_rules.racketSpeed.x;
    return ball.isInside(m_rules.court) && (outrunsRackets || m_position.serve.isRunning());
}

int Tennis::server() const
{
    if (m_rules.isTraining())
        return 0;
    // Two serves each, and one each once both sides are a point from winning.
    const int played = pointsPlayed();
    const int deuce = 2 * (m_rules.pointsToWin - 1);
    const int changes = std::min(played, deuce) / 2 + std::max(0, played - deuce);
    return (m_rules.firstServer + changes) % 2;
}

int Tennis::pointsPlayed() const
{
    return m_position.sides[0].points + m_position.sides[1].points;
}

std::optional<int> Tennis::winningSide() const
{
    for (const int side : {0, 1}) {
        const int points = m_position.sides[side].points;
        const bool leads = points - m_position.sides[1 - side].points >= Rules::leadToWin;
        if ((points >= m_rules.pointsToWin && leads) || points == m_rules.pointsCap)
            return side;
    }
    return std::nullopt;
}

void Tennis::moveRacket(int seat, const Input &input)
{
    Racket &racket = m_position.rackets[seat];
    const Vec2 speed = m_rules.racketSpeed;
    const Vec2 wanted =
        racket.hand.move(input, racket.body.position, speed, {speed.x, speed.y * pointerAdvantage});
    racket.body.moveTo(m_rules.posts[seat].range.closestTo(wanted));
    const double movement = std::clamp(racket.body.motion().y / perTick(speed.y), -1.0, 1.0);
    racket.swing += (movement - racket.swing) * swingResponse;
}

void Tennis::holdBall()
{
    const Vec2 face = Rules::faceOf(m_rules.posts[server()].side);
    Vec2 place = m_position.rackets[server()].body.position + face * (m_rules.racketSize.x / 2);
    if (m_rules.hasSpin)
        place += face * (m_rules.ballRadius + 2);
    else
        place += face * tensServeDistance - Vec2{0, m_rules.racketSize.y / 2};

    Ball &ball = m_position.ball;
    const bool wasHeld = ball.velocity == Vec2{};
    ball.body.moveTo(ball.range(m_rules.court).closestTo(place));
    ball.velocity = {};
    if (!wasHeld)
        ball.body.rest();
}

void Tennis::serve()
{
    const int side = m_rules.posts[server()].side;
    if (!m_rules.hasSpin) {
        m_position.ball.velocity = {-Rules::faceOf(side).x * m_rules.ballSpeed.x,
                                    m_rules.ballSpeed.y};
        return;
    }
    // Moving the racket steers the serve. Chance keeps a still one from going dead straight.
    m_position.spin = m_position.rackets[server()].swing;
    const double offset = (0.2 * m_position.spin + 0.2 * m_random.slip()) * m_rules.racketSize.y;
    m_position.ball.velocity = aimedReturn(m_rules, {side, offset, {}});
}

void Tennis::moveBall(Events &events)
{
    Ball &ball = m_position.ball;
    if (m_position.spin != 0)
        ball.velocity = bent(ball.velocity, m_position.spin);

    std::vector<Obstacle> rackets;
    for (std::size_t seat = 0; seat < m_rules.posts.size(); ++seat) {
        rackets.push_back(Obstacle::racket(m_position.rackets[seat].body, m_rules.racketSize,
                                           Rules::faceOf(m_rules.posts[seat].side)));
    }
    sweep(ball, m_rules.court, rackets, [&](const Contact &contact) {
        if (contact.obstacle) {
            returnBall(static_cast<int>(*contact.obstacle), contact.time, events);
            return;
        }
        ball.reflect(contact.normal);
        // The mirror image of the curve, with half of the spin lost.
        m_position.spin *= contact.normal.x == 0 ? -0.5 : 0.5;
        if (contact.normal.x != 0)
            reachEndWall(contact.normal == Rules::faceOf(0) ? 0 : 1, events);
        else
            events.push_back({.kind = Event::Kind::Bounce, .at = ball.body.position});
    });
}

void Tennis::returnBall(int seat, double time, Events &events)
{
    Ball &ball = m_position.ball;
    const Racket &racket = m_position.rackets[seat];
    const Impact impact{m_rules.posts[seat].side, ball.body.position.y - racket.body.at(time).y,
                        ball.velocity};
    if (m_rules.hasSpin) {
        ball.velocity = aimedReturn(m_rules, impact);
        m_position.spin = racket.swing;
    } else {
        ball.velocity = zonedReturn(m_rules, impact, m_random);
    }
    m_position.longestRally = std::max(m_position.longestRally, ++m_position.rally);
    events.push_back({.kind = Event::Kind::Return,
                      .at = ball.body.position - Rules::faceOf(impact.side) * ball.radius,
                      .seat = seat});
}

void Tennis::reachEndWall(int side, Events &events)
{
    const Vec2 place = m_position.ball.body.position;
    const int seat = m_rules.isTraining() ? 0 : side;
    if (m_rules.posts[seat].side != side) {
        events.push_back({.kind = Event::Kind::Return, .at = place});
        return;
    }

    m_position.sides[side].blush = Countdown(blushTime);
    ++m_position.sides[1 - side].points;
    m_position.rally = 0;
    if (m_rules.hasSpin) {
        m_position.serve = Countdown(laterServeDelay);
        m_position.spin = 0;
    }
    events.push_back({.kind = Event::Kind::Crash, .at = place, .seat = seat});
}

} // namespace arcade::tennis
