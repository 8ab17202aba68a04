#include "core/tennis/tennis.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"
#include "tests/support/tennis_scenes.h"

#include <set>

namespace arcade::test {

using namespace std::chrono_literals;

class TennisTest : public QObject
{
    Q_OBJECT

    using Tennis = tennis::Tennis;

    static Setup classic(const Options &options = {}, std::uint64_t seed = 1)
    {
        return setupOf<Tennis>("classic", options, seed);
    }

    /// Per frame, after the left racket returns a slowly sinking ball this far below its middle.
    static std::set<std::pair<int, int>> returnsFrom(double distance)
    {
        std::set<std::pair<int, int>> velocities;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Tennis game = rally(classic({}, seed), {60, 200 + distance}, {-180, 0.01});
            playUntil(game, [&] { return game.position().ball.velocity.x > 0; });
            const Vec2 velocity = game.position().ball.velocity / framesPerSecond;
            velocities.emplace(velocity.x, velocity.y);
        }
        return velocities;
    }

    template <typename Formula>
    static std::set<std::pair<int, int>> forAllDraws(Formula formula)
    {
        std::set<std::pair<int, int>> velocities;
        for (int a = 0; a <= 4; ++a) {
            for (int b = 0; b <= 4; ++b)
                velocities.insert(formula(a, b));
        }
        return velocities;
    }

private Q_SLOTS:
    static void theServeHeadsForTheRightRacketAfterAHundredFrames()
    {
        Tennis game(classic({{"level", 2}}));
        QCOMPARE(game.fieldSize(), (Vec2{600, 400}));
        QCOMPARE(game.status().countdown, Frames(100));
        play(game, Frames(100));
        QCOMPARE(game.position().ball.body.position, (Vec2{500, 150}));
        play(game, Frames(1));
        QCOMPARE(game.position().ball.body.position, (Vec2{506, 152}));
    }

    static void theServeGoesToThePreviousWinner()
    {
        Setup setup = classic();
        setup.previousWinner = 0;
        Tennis game(setup);
        play(game, Frames(100));
        const Ball ball = game.position().ball;
        QCOMPARE(ball.body.position, (Vec2{100, 150}));
        QCOMPARE(ball.velocity, (Vec2{-180, 60}));
    }

    static void racketsGlideWithinTheirHalf()
    {
        Tennis game(classic());
        play(game, 3s, {{{Button::Right, Button::Up}}, {{Button::Right, Button::Down}}});
        // Centres, so 10 behind the faces.
        QCOMPARE(game.position().rackets[0].body.position, (Vec2{270, 50}));
        QCOMPARE(game.position().rackets[1].body.position, (Vec2{590, 350}));
    }

    static void theHitZoneDecidesTheReturn()
    {
        QCOMPARE(returnsFrom(19), forAllDraws([](int a, int b) {
                     return std::pair(3 + 2 * a, (1 + 2 * b) * (a > b ? -1 : 1));
                 }));
        QCOMPARE(returnsFrom(26), forAllDraws([](int a, int b) {
                     return std::pair(3 + a, (1 + b) * (a > b ? -1 : 1));
                 }));
        QCOMPARE(returnsFrom(27), (std::set{std::pair(3, 1)}));
        QCOMPARE(returnsFrom(49), (std::set{std::pair(3, 1)}));
        QCOMPARE(returnsFrom(59),
                 forAllDraws([](int a, int b) { return std::pair(3 + a, -1 - 2 * b); }));
    }

    static void noReturnIsWithinFifteenDegreesOfVertical()
    {
        for (const double distance : {0, 25, 40, 55}) {
            for (const auto &[across, vertically] : returnsFrom(distance))
                QVERIFY(across > flattestSlope * std::abs(vertically));
        }
    }

    static void aMissedBallScoresAndBouncesOn()
    {
        Tennis game = rally(classic(), {60, 261}, {-420, 1});
        playUntil(game, [&] { return game.position().ball.velocity.x > 0; });
        QCOMPARE(game.status().scores, (std::vector{0, 1}));
        QCOMPARE(game.position().ball.velocity, (Vec2{420, 1}));
        QCOMPARE(game.position().sides[0].blush.remaining(), 500ms);
    }

    static void theFastestBallComesBackFromEveryOffsetAlongTheWall()
    {
        const Setup setup = classic({{"level", 4}, {"ball", 10}});
        for (int offset = 0; offset < 100; ++offset) {
            tennis::Position position =
                rally(setup, {70 + offset * 0.1, 22}, {-1200, -720}).position();
            position.rackets[0].body = {{30, 50}};
            Tennis game(setup, position);
            play(game, Ticks(8), {{{offset % 2 == 0 ? Button::Right : Button::Left}}});
            QVERIFY(game.position().ball.velocity.x > 0);
            QCOMPARE(game.status().scores, (std::vector{0, 0}));
        }
    }

    static void winningTakesTwentyOneAndALeadOfTwo()
    {
        const auto afterLeftScores = [](int left, int right) {
            Tennis game = rally(classic(), {585, 30}, {600, 0}, left, right);
            play(game, Ticks(3));
            return game.status();
        };
        QVERIFY(!afterLeftScores(19, 0).finished);
        QVERIFY(!afterLeftScores(20, 20).finished);
        QCOMPARE(afterLeftScores(20, 19).winners, std::vector{0});
        QVERIFY(afterLeftScores(25, 24).finished);
    }

    static void trainingPlaysEitherSideAgainstTheWallAndEnds()
    {
        for (const int side : {0, 1}) {
            Tennis game(setupOf<Tennis>("training", {{"side", side}}));
            QCOMPARE(game.position().rackets.size(), 1U);
            QCOMPARE(game.position().rackets[0].body.position.x, side == 0 ? 30 : 570);
            QVERIFY(playUntil(
                        game, [&] { return game.status().finished; }, {}, 1h)
                    < 1h);
        }
    }
};

ARCADE_SUITE(TennisTest)

} // namespace arcade::test

#include "tennis_test.moc"
