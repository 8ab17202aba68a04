#include "core/bricks/bricks.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <set>

namespace arcade::test {

using namespace std::chrono_literals;

class BricksClassicTest : public QObject
{
    Q_OBJECT

    using Bricks = bricks::Bricks;

    static Setup classic(const Options &options = {}, std::uint64_t seed = 1)
    {
        return setupOf<Bricks>("classic", options, seed);
    }

    /// Only the first `brickCount` bricks stand, each worth 7.
    static Bricks withBall(const Setup &setup, Vec2 place, Vec2 velocity, int brickCount = 1)
    {
        bricks::Position position = Bricks(setup).position();
        position.balls[0].ball.body = {place};
        position.balls[0].ball.velocity = velocity;
        position.balls[0].heading = signOf(velocity.x);
        for (int cell = 0; cell < position.wall.cellCount(); ++cell)
            position.wall.put(cell, cell < brickCount ? bricks::Brick{bricks::brickWith('d'), 1, 7}
                                                      : bricks::Brick());
        return {setup, position};
    }

    static Vec2 velocityAfterContact(Bricks &game)
    {
        const Vec2 before = game.position().balls[0].ball.velocity;
        playUntil(game, [&] { return game.position().balls[0].ball.velocity != before; });
        return game.position().balls[0].ball.velocity / framesPerSecond;
    }

private Q_SLOTS:
    static void theFirstLevelIsLaidOutAsInArcad()
    {
        const Bricks game(classic());
        QCOMPARE(game.fieldSize(), (Vec2{350, 500}));
        QCOMPARE(game.position().wall.targetCount(), 7);
        QCOMPARE(game.position().wall.boxOf(6), (Rect{{300, 0}, {350, 25}}));
        QCOMPARE(Rect::around(game.position().rackets[0].body.position, game.rules().racketSize),
                 (Rect{{125, 460}, {225, 480}}));
        QCOMPARE(game.position().balls[0].ball.body.position, (Vec2{175, 250}));
        QCOMPARE(game.position().balls[0].ball.velocity, (Vec2{60, 180}));
    }

    static void aClearedLevelWaitsAndTheNextHasARowMore()
    {
        Bricks game = withBall(classic({{"width", 12}}), {25, 40}, {1, -180});
        play(game, 5s);
        QVERIFY(game.status().waiting);
        tap(game, Button::Proceed);
        QCOMPARE(game.position().scores[0], 7);
        QCOMPARE(game.position().wall.targetCount(), 24);
        for (int cell = 0; cell < 24; ++cell) {
            const int value = game.position().wall.at(cell).points;
            QVERIFY(value >= 1 && value <= 19 && value % 2 == 1);
        }
    }

    static void aBrickTurnsTheBallOnTheSideThatWasHit()
    {
        std::set<double> across;
        std::set<double> vertically;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Bricks fromBelow = withBall(classic({}, seed), {25, 40}, {1, -180});
            const Vec2 velocity = velocityAfterContact(fromBelow);
            across.insert(velocity.x);
            vertically.insert(velocity.y);
        }
        QCOMPARE(across, (std::set<double>{1, 2, 3, 4, 5, 6, 7}));
        QCOMPARE(vertically, (std::set<double>{3, 4, 5, 6, 7}));

        Bricks fromTheSide = withBall(classic(), {65, 20}, {-180, -1});
        const Vec2 velocity = velocityAfterContact(fromTheSide);
        QVERIFY(velocity.x > 0 && velocity.y < 0);
    }

    static void aBallOnASeamBreaksOneBrick()
    {
        Bricks game = withBall(classic(), {50, 40}, {0.001, -180}, 2);
        play(game, 1s);
        QCOMPARE(game.position().wall.targetCount(), 1);
    }

    static void theRacketEarnsAndTheFloorCosts()
    {
        const Setup setup = classic({{"racket", 6}, {"speed", 3}});
        Bricks returned = withBall(setup, {175, 440}, {1, 180});
        velocityAfterContact(returned);
        QCOMPARE(returned.position().scores[0], 10 - 6 + 1 * 3);

        Bricks missed = withBall(setup, {30, 440}, {1, 180});
        QCOMPARE(velocityAfterContact(missed).y, -3);
        QCOMPARE(missed.position().scores[0], -(10 + 6 + 1));
        QCOMPARE(missed.position().blush.remaining(), 500ms);
    }

    static void theRacketsEndsAddSpeed()
    {
        std::set<double> middle;
        std::set<double> end;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Bricks onMiddle = withBall(classic({}, seed), {204, 440}, {0.001, 180});
            middle.insert(velocityAfterContact(onMiddle).x);
            Bricks onEnd = withBall(classic({}, seed), {206, 440}, {0.001, 180});
            end.insert(velocityAfterContact(onEnd).x);
        }
        QCOMPARE(middle, (std::set<double>{-3, -2, -1, 1, 2, 3, 4, 5}));
        QCOMPARE(end, (std::set<double>{-8, -7, -6, -5, -4, 6, 7}));
    }

    static void aVerticalBallLeavesAtAnAngle()
    {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Bricks game = withBall(classic({}, seed), {165, 440}, {0, 180});
            QVERIFY(velocityAfterContact(game).x != 0);
        }
    }

    static void theFastestBallComesBackFromEveryOffsetInTheCorner()
    {
        const Setup setup = classic({{"ball", 10}, {"speed", 5}});
        for (int offset = 0; offset < 100; ++offset) {
            Bricks game = withBall(setup, {14, 250 + offset * 0.105}, {-660, 1260});
            play(game, Ticks(4), {{{}, Point::at({1, 1})}});
            QVERIFY(game.position().balls[0].ball.velocity.y < 0);
            QVERIFY(game.position().scores[0] > 0);
        }
    }

    static void theRacketFollowsKeysOrPointerAndStaysInside()
    {
        Bricks game(classic());
        play(game, Ticks(1), {{{}, Point::at({120, 0})}});
        QCOMPARE(game.position().rackets[0].body.position.x, 120);
        play(game, 1s, {{{Button::Right}, Point::at({120, 0})}});
        QCOMPARE(game.position().rackets[0].body.position.x, 300);
    }

    static void inADuelEachRacketReturnsOnlyItsOwnBall()
    {
        const Setup setup = setupOf<Bricks>("classic", {}, 1, 2);
        bricks::Position position = Bricks(setup).position();
        for (bricks::BallInPlay &played : position.balls)
            played.ball = {{{position.rackets[0].body.position.x - 20, 440}}, {1, 180}, 10};
        Bricks game(setup, position);
        play(game, 400ms);
        QCOMPARE(game.status().scores, (std::vector{0, -5 * 5 * 1}));
    }

    static void aDuelRunsOnByItselfAndTheHigherScoreWins()
    {
        Bricks game(setupOf<Bricks>("classic", {}, 1, 2));
        playUntil(
            game, [&] { return game.status().finished; }, {}, 1h);
        QCOMPARE(game.position().level, 3);
        QCOMPARE(game.status().winners, std::vector{seatsByScore(game.status().scores).front()});
    }

    static void tenLevelsInTheLowestCourtEndWithNoFlatOrTrappedBall()
    {
        Bricks game(classic({{"height", 15}, {"levels", 10}}));
        Ticks sinceLow{};
        for (Ticks time{}; time < 2h && !game.status().finished; ++time) {
            play(game, Ticks(1), {{game.status().waiting ? Buttons{Button::Proceed} : Buttons{}}});
            const Ball &ball = game.position().balls[0].ball;
            sinceLow = ball.body.position.y > 300 ? Ticks() : sinceLow + Ticks(1);
            QVERIFY(sinceLow < 20s);
            QVERIFY(std::abs(ball.velocity.y) > flattestSlope * std::abs(ball.velocity.x));
            QVERIFY(game.isConsistent());
        }
        QCOMPARE(game.status().winners, std::vector{0});
        QCOMPARE(game.position().level, 10);
    }
};

ARCADE_SUITE(BricksClassicTest)

} // namespace arcade::test

#include "bricks_classic_test.moc"
