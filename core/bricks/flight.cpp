#include "core/bricks/flight.h"

#include "core/bricks/arcad.h"
#include "core/bricks/damage.h"

#include <algorithm>

namespace arcade::bricks {
namespace {

using namespace std::chrono_literals;

constexpr Angle widestAim{64};
constexpr Angle flattestPath{16};
/// Seconds from the speed of a serve to the top speed.
constexpr double speedUpTime = 60;
constexpr Ticks longestGrip = 5s;
/// A ball that achieves nothing is first nudged out of its loop, and then called back.
constexpr Ticks idleUntilNudge = 4s;
constexpr Ticks idleUntilRecall = 12s;

double speedOf(const Play &play)
{
    if (play.now.has(Bonus::Slow))
        return 0.75 * play.rules.serveSpeed;
    return play.now.has(Bonus::Fast) ? 1.1 * play.rules.topSpeed : play.now.speed;
}

void rebound(const Play &play, BallInPlay &played, Vec2 normal, bool isChaotic)
{
    Ball &ball = played.ball;
    ball.reflect(normal);
    if (isChaotic || play.now.has(Bonus::Chaos)) {
        const Angle turn{play.random.uniform(-70, 70)};
        ball.velocity = (normal * ball.velocity.length()).turnedBy(turn.direction());
    } else if (played.idle > idleUntilNudge) {
        const Angle turn{play.random.uniform(-12, 12)};
        if (const Vec2 nudged = ball.velocity.turnedBy(turn.direction()); nudged.dot(normal) > 0)
            ball.velocity = nudged;
    }

    const Vec2 flattest = flattestPath.direction() * ball.velocity.length();
    if (std::abs(ball.velocity.y) < flattest.y) {
        const int vertically = signOf(normal.y != 0 ? normal.y : ball.velocity.y);
        ball.velocity = {signOf(ball.velocity.x) * flattest.x, vertically * flattest.y};
    }
}

/// One ball's way through one tick.
class Flight
{
public:
    Flight(const Play &play, BallInPlay &played) : m_play(play), m_played(played) {}

    /// Returns whether the ball is still in play.
    bool run()
    {
        gatherObstacles();
        sweep(m_played.ball, m_play.rules.court, m_obstacles, [this](const Contact &contact) {
            if (!contact.obstacle)
                meetWall(contact.normal);
            else if (m_obstacles[*contact.obstacle].face)
                meetRacket(m_numbers[*contact.obstacle], contact.time);
            else
                meetBrick(*contact.obstacle, contact.normal);
        });
        return !m_isLost;
    }

private:
    void gatherObstacles()
    {
        const Position &now = m_play.now;
        for (int seat = 0; seat < std::ssize(now.rackets); ++seat) {
            const Racket &racket = now.rackets[seat];
            if (!now.isSolid(racket) || (m_play.rules.isDuel && seat != m_played.seat))
                continue;
            m_obstacles.push_back(Obstacle::racket(
                racket.body, {racket.length, m_play.rules.racketSize.y}, Rules::racketFace));
            m_numbers.push_back(seat);
        }
        // No contact makes a ball fast enough to get further than this in a tick.
        const Ball &ball = m_played.ball;
        const double reach = ball.radius + perTick(std::max(ball.velocity.length(), 1600.0));
        for (const int cell :
             now.wall.cellsNear(Rect::around(ball.body.position, {}).grownBy(reach))) {
            if (now.wall.at(cell).kind) {
                m_obstacles.push_back({now.wall.boxOf(cell)});
                m_numbers.push_back(cell);
            }
        }
    }

    void meetWall(Vec2 normal)
    {
        Ball &ball = m_played.ball;
        const bool isFloor = normal.y < 0;
        if (!m_play.rules.isCampaign) {
            arcad::bounceOffWall(m_play, m_played, normal);
        } else if (isFloor && !m_play.now.has(Bonus::Floor)) {
            m_isLost = true;
            ball.velocity = {};
            return;
        } else {
            rebound(m_play, m_played, normal, false);
        }
        m_play.events.push_back({Event::Kind::Bounce, ball.body.position});
    }

    void meetRacket(int seat, double time)
    {
        Ball &ball = m_played.ball;
        const Racket &racket = m_play.now.rackets[seat];
        const double offCentre = ball.body.position.x - racket.body.at(time).x;
        m_played.idle = {};
        if (!m_play.rules.isCampaign) {
            arcad::bounceOffRacket(m_play, m_played, offCentre);
            return;
        }
        const double share = std::clamp(offCentre / (racket.length / 2 + ball.radius), -1.0, 1.0);
        m_played.seat = seat;
        ball.velocity = aimOf(share) * speedOf(m_play);
        if (m_play.now.has(Bonus::Sticky))
            m_played.grip = share;
        m_play.events.push_back(
            {Event::Kind::Return, ball.body.position + Vec2{0, ball.radius}, {}, 0, seat});
    }

    void meetBrick(std::size_t obstacle, Vec2 normal)
    {
        const int cell = m_numbers[obstacle];
        const Brick brick = m_play.now.wall.at(cell);
        const Blow blow = m_play.now.has(Bonus::Energy) ? Blow::Energy : Blow::Ball;
        if (brick.isTarget())
            m_played.idle = {};
        if (!m_play.rules.isCampaign)
            arcad::bounceOffBrick(m_play, m_played, normal);
        const bool breaks = strike(m_play, cell, blow, m_played.seat);
        m_obstacles[obstacle].solid = !breaks;
        if (m_play.rules.isCampaign && !(breaks && blow == Blow::Energy))
            rebound(m_play, m_played, normal, brick.kind->nature == BrickKind::Nature::Chaotic);
    }

    const Play &m_play;
    BallInPlay &m_played;
    std::vector<Obstacle> m_obstacles;
    /// For each obstacle, its seat or its cell.
    std::vector<int> m_numbers;
    bool m_isLost = false;
};

Vec2 placeOnRacket(const Play &play, const BallInPlay &played)
{
    const Racket &racket = play.now.rackets[played.seat];
    const Vec2 offset{*played.grip * racket.length / 2,
                      -play.rules.racketSize.y / 2 - played.ball.radius};
    return played.ball.range(play.rules.court).closestTo(racket.body.position + offset);
}

void putOnRacket(const Play &play, BallInPlay &played)
{
    // A little off the middle, so that a serve never goes straight up.
    played.grip = 0.25 * play.random.sign();
    played.idle = {};
    played.ball.body = {placeOnRacket(play, played)};
}

/// Returns whether the ball is still in play.
bool moveInCampaign(const Play &play, BallInPlay &played)
{
    ++played.idle;
    if (played.grip) {
        played.ball.body.moveTo(placeOnRacket(play, played));
        if (played.idle >= longestGrip)
            launch(play, played);
        return true;
    }
    if (played.idle >= idleUntilRecall) {
        putOnRacket(play, played);
        play.events.push_back({Event::Kind::Gain, played.ball.body.position, {}, 0, played.seat});
        return true;
    }
    played.ball.velocity = played.ball.velocity * (speedOf(play) / played.ball.velocity.length());
    return Flight(play, played).run();
}

} // namespace

Vec2 aimOf(double offCentre)
{
    return (Angle{-90} + widestAim * offCentre).direction();
}

void addBall(const Play &play, int seat)
{
    play.now.balls.push_back({{{}, {}, play.rules.ballRadius}, seat});
    putOnRacket(play, play.now.balls.back());
}

void launch(const Play &play, BallInPlay &played)
{
    played.ball.velocity = aimOf(*played.grip) * speedOf(play);
    played.grip.reset();
    played.idle = {};
    play.events.push_back({Event::Kind::Return, played.ball.body.position, {}, 0, played.seat});
}

void moveBalls(const Play &play)
{
    const Rules &rules = play.rules;
    std::vector<BallInPlay> &balls = play.now.balls;
    play.now.speed =
        std::min(rules.topSpeed,
                 play.now.speed + perTick((rules.topSpeed - rules.serveSpeed) / speedUpTime));
    for (auto played = balls.begin(); played != balls.end();) {
        if (rules.isCampaign ? moveInCampaign(play, *played) : Flight(play, *played).run()) {
            ++played;
            continue;
        }
        const Event::Kind kind = balls.size() == 1 ? Event::Kind::Crash : Event::Kind::Penalty;
        play.events.push_back({kind, played->ball.body.position, {}, 0, played->seat});
        played = balls.erase(played);
    }
}

} // namespace arcade::bricks
