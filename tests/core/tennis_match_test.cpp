#include "core/tennis/tennis.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"
#include "tests/support/tennis_scenes.h"

#include <numbers>

namespace arcade::test {

using namespace std::chrono_literals;

class TennisMatchTest : public QObject
{
    Q_OBJECT

    using Tennis = tennis::Tennis;

    static double slopeOf(const Tennis &game)
    {
        const Vec2 velocity = game.position().ball.velocity;
        return std::atan2(velocity.y, std::abs(velocity.x)) * 180 / std::numbers::pi;
    }

    static void playToReturn(Tennis &game, const std::vector<Input> &inputs = {})
    {
        const int before = game.position().rally;
        playUntil(
            game, [&] { return game.position().rally != before; }, inputs, 5s);
    }

private Q_SLOTS:
    static void theHitPositionAims()
    {
        for (const auto &[offset, degrees] :
             {std::pair(0.0, 0.0), {30.5, 24}, {-30.5, -24}, {50.0, 39.3}}) {
            Tennis game = rally(setupOf<Tennis>("match"), {100, 270 + offset}, {-600, 0});
            playToReturn(game);
            QVERIFY(near(slopeOf(game), degrees, 0.1));
        }
    }

    static void aMovingRacketCurvesTheBallItsWay()
    {
        for (const int direction : {-1, 0, 1}) {
            Tennis game = rally(setupOf<Tennis>("match"), {109, 270.0 + 68 * direction}, {-600, 0});
            playToReturn(game, {{Buttons::along(direction, Button::Up, Button::Down)}});
            const double slope = slopeOf(game);
            const double speed = game.position().ball.velocity.length();
            play(game, 600ms);
            QVERIFY(near(slopeOf(game) - slope, 14 * direction, 2));
            QVERIFY(near(game.position().ball.velocity.length(), speed));
        }
    }

    static void noSpinBendsTheBallWithinFifteenDegreesOfVertical()
    {
        const Setup setup = setupOf<Tennis>("match");
        tennis::Position position = rally(setup, {60, 20}, {400, 440}).position();
        position.spin = 1;
        Tennis game(setup, position);
        for (int tick = 0; tick < 300; ++tick) {
            play(game, Ticks(1));
            QVERIFY(std::abs(slopeOf(game)) < 75);
        }
    }

    static void aRallySpeedsUpAndNeverTunnels()
    {
        Tennis game = rally(setupOf<Tennis>("match"), {100, 270}, {-520, 0});
        for (int stroke = 1; stroke <= 40; ++stroke) {
            const double before = game.position().ball.velocity.length();
            playToReturn(game);
            QCOMPARE(game.position().rally, stroke);
            QVERIFY(game.position().ball.velocity.length() > std::min(before, 2399.0));
        }
    }

    static void everyPointIsServedTwoEachAndOneEachAtDeuce()
    {
        for (const auto &[left, right, server] : {std::tuple(0, 0, 0),
                                                  {1, 0, 1},
                                                  {2, 0, 1},
                                                  {2, 1, 0},
                                                  {10, 9, 0},
                                                  {10, 10, 1},
                                                  {11, 10, 0}}) {
            Tennis game = rally(setupOf<Tennis>("match"), {15, 30}, {-900, 0}, left, right);
            play(game, 500ms);
            const Vec2 racket = game.position().rackets[server].body.position;
            QVERIFY((game.position().ball.body.position - racket).length() < 25);
            play(game, 800ms);
            QVERIFY(near(game.position().ball.velocity.length(), 520));
            QCOMPARE(signOf(game.position().ball.velocity.x), server == 0 ? 1 : -1);
        }
    }

    static void onlyTheFirstServeCanBeHurried()
    {
        Tennis first(setupOf<Tennis>("match"));
        tap(first, Button::Proceed);
        QVERIFY(first.position().ball.velocity.x > 0);

        Tennis later = rally(setupOf<Tennis>("match"), {15, 30}, {-900, 0});
        play(later, 500ms, {{{Button::Proceed}}});
        QVERIFY(later.position().serve.isRunning());
    }

    static void aMatchGoesToTheChosenPoints()
    {
        for (const int points : {3, 11, 21}) {
            for (const int before : {points - 2, points - 1}) {
                Tennis game = rally(setupOf<Tennis>("match", {{"points", points}}), {15, 30},
                                    {-900, 0}, 0, before);
                play(game, 100ms);
                QCOMPARE(game.status().finished, before == points - 1);
            }
        }
    }

    static void fourPointsPastTheGoalWinWithoutALead()
    {
        for (const int level : {13, 14}) {
            Tennis game = rally(setupOf<Tennis>("match"), {15, 30}, {-900, 0}, level, level);
            play(game, 100ms);
            QCOMPARE(game.status().finished, level == 14);
        }
    }

    static void theMouseLeadsTheRacketUntilAKeyTakesOver()
    {
        Tennis game(setupOf<Tennis>("match"));
        const Point pointer = Point::at({100, 100});
        play(game, 500ms, {{{}, pointer}});
        QCOMPARE(game.position().rackets[0].body.position, (Vec2{100, 100}));
        play(game, 100ms, {{{Button::Down}, pointer}});
        play(game, 100ms, {{{}, pointer}});
        QVERIFY(near(game.position().rackets[0].body.position.y, 168));
    }

    static void inDoublesTheBallPassesAPartnerFromBehindAndBothWin()
    {
        const Setup setup = setupOf<Tennis>("doubles");
        Tennis game = rally(setup, {100, 270}, {-600, 0});
        std::vector<int> strikers;
        for (const Event &stroke : play(game, 2s))
            strikers.push_back(stroke.seat);
        QCOMPARE(strikers, (std::vector{0, 3, 2}));

        Tennis lost = rally(setup, {15, 30}, {-900, 0}, 4, 10);
        play(lost, 100ms);
        QCOMPARE(lost.status().scores, (std::vector{4, 11, 4, 11}));
        QCOMPARE(lost.status().winners, (std::vector{1, 3}));
    }

    static void trainingScoresTheLongestRallyAndEndsAtTheThirdMiss()
    {
        Tennis game = rally(setupOf<Tennis>("training", {{"spin", 1}}), {100, 200}, {-520, 0});
        for (int stroke = 0; stroke < 4; ++stroke)
            playToReturn(game);
        playUntil(
            game, [&] { return game.status().finished; }, {{{Button::Up}}}, 5min);
        QCOMPARE(game.position().sides[1].points, 3);
        QCOMPARE(game.status().scores, std::vector{4});
    }
};

ARCADE_SUITE(TennisMatchTest)

} // namespace arcade::test

#include "tennis_match_test.moc"
