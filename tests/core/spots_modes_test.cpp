#include "core/spots/spots.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

namespace arcade::test {

using namespace std::chrono_literals;

class SpotsModesTest : public QObject
{
    Q_OBJECT

    using Spots = spots::Spots;

    static constexpr Vec2 corner{1, 1};

    static Spots withOnly(const char *mode, int value, Ticks time = {})
    {
        const Setup setup = setupOf<Spots>(mode);
        spots::Position position = Spots(setup).position();
        position.spots = {{.ball = {{{300, 300}}, {}, 40}, .value = value, .id = -1}};
        position.time = time;
        return {setup, position};
    }

    /// Waits for a supply, hits the topmost spot and returns what that earned.
    static int hit(Spots &game)
    {
        play(game, 400ms);
        const int before = game.status().scores[0];
        tap(game, Button::Fire, game.position().spots.back().ball.body.position);
        return game.status().scores[0] - before;
    }

    static Ball newestBall(const Spots &game) { return game.position().spots.back().ball; }

private Q_SLOTS:
    static void aRushLastsSixtySecondsAndNeverRunsDry()
    {
        Spots game(setupOf<Spots>("rush"));
        bool sawDecoy = false;
        const Ticks length = playUntil(
            game,
            [&] {
                const auto decoys =
                    std::ranges::count_if(game.position().spots, &spots::Spot::isDecoy);
                sawDecoy = sawDecoy || decoys > 0;
                return game.status().finished || decoys == std::ssize(game.position().spots);
            },
            {}, 2min);
        QCOMPARE(length, 60s);
        QVERIFY(sawDecoy);
    }

    static void aStreakRaisesTheMultiplierUntilAMiss()
    {
        Spots game(setupOf<Spots>("rush"));
        for (int streak = 0; streak < 30; ++streak) {
            const int multiplier = std::min(1 + streak / 5, 5);
            QCOMPARE(game.multiplierOf(0), multiplier);
            const int points = hit(game);
            QVERIFY(points % multiplier == 0 && points / multiplier >= 10
                    && points / multiplier <= 30);
        }
        tap(game, Button::Fire, corner);
        QCOMPARE(game.multiplierOf(0), 1);
        QCOMPARE(game.position().shooters[0].shots, 31);
        QCOMPARE(game.position().shooters[0].hits, 30);
    }

    static void sizeAndSpeedFollowThePlayer()
    {
        Spots game(setupOf<Spots>("rush"));
        const Ball first = newestBall(game);
        for (int count = 0; count < 35; ++count)
            hit(game);
        play(game, 1s);
        const Ball hot = newestBall(game);
        QVERIFY(hot.radius < 0.7 * first.radius
                && hot.velocity.length() > 2 * first.velocity.length());

        for (int count = 0; count < 8; ++count)
            tap(game, Button::Fire, corner);
        play(game, 8s);
        QVERIFY(newestBall(game).radius > 1.3 * hot.radius);
    }

    static void aDecoyIsADiamondAndCosts()
    {
        Spots game = withOnly("rush", -50);
        tap(game, Button::Fire, {325, 325});
        QCOMPARE(game.status().scores[0], -10);
        tap(game, Button::Fire, {335, 300});
        QCOMPARE(game.status().scores[0], -60);
    }

    static void inADuelTheFirstShotTakesTheValueAndATieSharesIt()
    {
        const Input shot{{Button::Fire}, Point::at({300, 300})};
        Spots game = withOnly("duel", 40);
        Spots tie = game;
        play(game, Ticks(1), {{}, shot});
        play(game, Ticks(1), {shot, shot});
        QCOMPARE(game.status().scores, (std::vector{-10, 40}));
        play(tie, Ticks(1), {shot, shot});
        QCOMPARE(tie.status().scores, (std::vector{40, 40}));
    }

    static void aDuellistMustReload()
    {
        Spots game = withOnly("duel", 40);
        tap(game, Button::Fire, corner);
        tap(game, Button::Fire, {300, 300});
        QCOMPARE(game.status().scores[0], -10);
        play(game, 500ms, {{{}, Point::at(corner)}});
        tap(game, Button::Fire, corner);
        QCOMPARE(game.status().scores[0], -20);
    }

    static void keysMoveTheCrosshairAndFire()
    {
        Spots game = withOnly("duel", 40);
        const auto crosshair = [&game] { return game.position().shooters[1].crosshair.position; };
        playUntil(game, [&] { return crosshair().x <= 300; }, {{}, {{Button::Left}}});
        playUntil(game, [&] { return crosshair().y <= 300; }, {{}, {{Button::Up}}});
        play(game, Ticks(1), {{}, {{Button::Fire}}});
        QCOMPARE(game.position().shooters[1].hits, 1);
    }

    static void aLevelDuelGoesOnUntilSomeoneLeads()
    {
        Spots game = withOnly("duel", 40, 60s);
        QVERIFY(!game.status().finished);
        tap(game, Button::Fire, {300, 300});
        QCOMPARE(game.status().winners, std::vector{0});
    }
};

ARCADE_SUITE(SpotsModesTest)

} // namespace arcade::test

#include "spots_modes_test.moc"
