#include "core/spots/spots.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <set>

namespace arcade::test {

using namespace std::chrono_literals;

class SpotsTest : public QObject
{
    Q_OBJECT

    using Spots = spots::Spots;

    static Setup classic(const Options &options = {}, std::uint64_t seed = 1)
    {
        return setupOf<Spots>("classic", options, seed);
    }

    /// Motionless spots of radius 30, coloured by their order.
    static Spots withSpotsAt(const std::vector<Vec2> &places, const Options &options = {})
    {
        spots::Position position = Spots(classic()).position();
        const int value = position.spots.front().value;
        position.spots.clear();
        for (const Vec2 place : places) {
            const int order = static_cast<int>(position.spots.size());
            position.spots.push_back(
                {.ball = {{place}, {}, 30}, .colour = order, .value = value, .id = order});
        }
        return {classic(options), position};
    }

    static int scoreOf(const Spots &game) { return game.status().scores.front(); }

private Q_SLOTS:
    static void allLeaveTheCentreAtBasePlusExtra()
    {
        const Spots game(classic({{"count", 50}, {"speed", 2}}));
        QCOMPARE(game.position().spots.size(), 50U);
        std::set<double> speeds;
        for (const spots::Spot &spot : game.position().spots) {
            QCOMPARE(spot.ball.body.position, (Vec2{200, 200}));
            speeds.insert({spot.ball.velocity.x, spot.ball.velocity.y});
        }
        QCOMPARE(speeds, (std::set<double>{-300, -240, -180, -120, 120, 180, 240, 300}));
    }

    static void theDiscCountsAndNotItsSquare()
    {
        Spots game = withSpotsAt({{100, 100}, {300, 300}});
        tap(game, Button::Fire, {122, 122});
        QCOMPARE(scoreOf(game), -60);
        QCOMPARE(game.position().blush.remaining(), Frames(10) - Ticks(1));
        tap(game, Button::Fire, {121, 121});
        QCOMPARE(scoreOf(game), -60 + 80);
    }

    static void aClickTakesOnlyTheTopmost()
    {
        Spots game = withSpotsAt({{100, 100}, {110, 100}});
        play(game, 1s, {{{Button::Fire}, Point::at({105, 100})}});
        QCOMPARE(game.position().spots.size(), 1U);
        QCOMPARE(game.position().spots.front().colour, 0);
    }

    static void everyQuickMissCostsRoundedHalfUp()
    {
        Spots game = withSpotsAt({{100, 100}}, {{"ball", 50}, {"speed", 3}});
        for (int click = 0; click < 3; ++click)
            tap(game, Button::Fire, {300, 300});
        QCOMPARE(scoreOf(game), -3 * 17);
    }

    static void aClickBesideTheCourtIsNoShot()
    {
        Spots game = withSpotsAt({{100, 100}});
        tap(game, Button::Fire, {450, 100});
        QCOMPARE(scoreOf(game), 0);
    }

    static void aBounceCostsAndRedrawsTheOtherAxis()
    {
        spots::Position position = Spots(classic()).position();
        position.spots = {{{{{31, 200}}, {-180, 7}, 30}}};
        Spots game(classic(), position);
        play(game, Ticks(1));
        QCOMPARE(scoreOf(game), -6);
        QCOMPARE(game.position().spots[0].ball.velocity.x, 180);
        QVERIFY(std::abs(game.position().spots[0].ball.velocity.y) >= 60);
    }

    static void theLastHitWins()
    {
        Spots game = withSpotsAt({{100, 100}});
        tap(game, Button::Fire, {100, 100});
        QVERIFY(game.status().finished);
        QCOMPARE(game.status().winners, std::vector{0});
    }

    static void anUntouchedGameIsLostInUnderTwentySecondsOrSo()
    {
        Ticks total{};
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Spots game(classic({}, seed));
            total += playUntil(game, [&] { return game.status().finished; });
            QVERIFY(scoreOf(game) < -1000 && game.status().winners.empty());
        }
        QVERIFY(total / 20 >= 17s && total / 20 <= 20s);
    }

    static void everySpotStaysWholeOnTheCourtAndCanBeHit()
    {
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            Spots game(classic({{"ball", 80}, {"speed", 3}}, seed));
            play(game, Ticks(100 + static_cast<int>(seed % 100)));
            for (std::size_t left = 10; left > 0; --left) {
                QVERIFY(game.isConsistent());
                QCOMPARE(game.position().spots.size(), left);
                tap(game, Button::Fire, game.position().spots.front().ball.body.position);
            }
        }
    }
};

ARCADE_SUITE(SpotsTest)

} // namespace arcade::test

#include "spots_test.moc"
