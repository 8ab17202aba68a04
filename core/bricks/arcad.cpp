#include "core/bricks/arcad.h"

namespace arcade::bricks::arcad {
namespace {

Vec2 speedWith(const Rules &rules, int extraAcross, int extraVertically)
{
    return Vec2{1.0 * rules.pace + extraAcross, 3.0 * rules.pace + extraVertically}
           * framesPerSecond;
}

} // namespace

void layOut(const Play &play)
{
    const Rules &rules = play.rules;
    Position &now = play.now;
    now.wall = Wall(rules.columns, now.level, rules.brickSize);
    for (int cell = 0; cell < now.wall.cellCount(); ++cell) {
        Brick brick = Brick::of(allBricks().front());
        brick.points =
            rules.isDuel ? play.random.between(0, 99) : 1 + now.level * play.random.between(0, 9);
        brick.colour = play.random.between(0, paletteSize - 1);
        now.wall.put(cell, brick);
    }

    // In a low court the rows reach past the middle.
    const double height =
        std::max(rules.court.centre().y, now.level * rules.brickSize.y + 2 * rules.ballRadius);
    now.balls.clear();
    for (int seat = 0; seat < std::ssize(now.rackets); ++seat) {
        const double x =
            rules.court.max.x * (seat + 1) / static_cast<double>(now.rackets.size() + 1);
        const int heading = seat == 0 ? 1 : -1;
        const Vec2 speed = speedWith(rules, 0, 0);
        now.balls.push_back(
            {.ball = {{{x, height}}, {heading * speed.x, speed.y}, rules.ballRadius},
             .seat = seat,
             .heading = heading});
        now.rackets[seat].body = {{x, rules.racketY}};
    }
}

void bounceOffWall(const Play &play, BallInPlay &played, Vec2 normal)
{
    played.ball.reflect(normal);
    if (normal.x != 0)
        played.heading = -played.heading;
    if (normal.y >= 0)
        return;

    const int length = play.rules.racketDiameters;
    const int penalty =
        play.rules.isDuel ? 5 * length * play.now.level : 10 + length + play.now.level;
    play.now.blush = Countdown(Frames(30));
    play.announce({Event::Kind::Penalty, played.ball.body.position, {}, -penalty, played.seat});
}

void bounceOffRacket(const Play &play, BallInPlay &played, double offCentre)
{
    const Rules &rules = play.rules;
    Ball &ball = played.ball;
    int extraAcross = play.random.between(0, 4);
    int extraVertically = play.random.between(0, 4);
    if (std::abs(offCentre) >= rules.racketSize.x / 2 - 2 * rules.ballRadius) {
        extraAcross += 5;
        extraVertically += 2;
    }
    if (extraAcross > extraVertically)
        extraAcross = -extraAcross;

    const Vec2 speed = speedWith(rules, extraAcross, extraVertically);
    ball.velocity = {played.heading * speed.x, -speed.y};
    // Straight up and down, the ball could bounce in an emptied column forever.
    if (speed.x == 0) {
        played.heading = signOf(offCentre);
        ball.velocity.x = played.heading * speedWith(rules, 0, 0).x;
    }

    const int reward = rules.isDuel ? 0 : 10 - rules.racketDiameters + play.now.level * rules.pace;
    play.announce(
        {Event::Kind::Return, ball.body.position + Vec2{0, ball.radius}, {}, reward, played.seat});
}

void bounceOffBrick(const Play &play, BallInPlay &played, Vec2 normal)
{
    // A corner counts as the side that the ball runs into harder.
    Vec2 &velocity = played.ball.velocity;
    const bool fromTheSide = velocity.x * normal.x < velocity.y * normal.y;
    if (fromTheSide)
        played.heading = signOf(normal.x);
    const int vertically = fromTheSide ? signOf(velocity.y) : signOf(normal.y);
    const int extraAcross = play.random.between(0, 6);
    const Vec2 speed = speedWith(play.rules, extraAcross, play.random.between(0, 4));
    velocity = {played.heading * speed.x, vertically * speed.y};
}

} // namespace arcade::bricks::arcad
