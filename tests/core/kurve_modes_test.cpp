#include "tests/support/kurve_scenes.h"
#include "tests/support/suite.h"

namespace arcade::test {

using namespace std::chrono_literals;

class KurveModesTest : public QObject
{
    Q_OBJECT

    using Kurve = kurve::Kurve;

    /// A seat in its own lane that reaches the top wall after about this many seconds.
    static KurveStart crashingAfter(int lane, double seconds)
    {
        return {{50.0 + 40 * lane, 3 + 84 * seconds}, -90};
    }

    static Status afterRound(const Setup &setup, const std::vector<double> &lifetimes,
                             const std::vector<int> &scores = {})
    {
        std::vector<KurveStart> starts;
        starts.reserve(lifetimes.size());
        for (const double seconds : lifetimes)
            starts.push_back(crashingAfter(static_cast<int>(starts.size()), seconds));
        kurve::Position position = kurveRound(setup, starts);
        if (!scores.empty())
            position.scores = scores;
        Kurve game(setup, position);
        playUntil(game, [&] { return game.position().phase == kurve::Phase::RoundOver; });
        return game.status();
    }

private Q_SLOTS:
    static void thePartyFieldIsWideAndGrowsWithThePlayers()
    {
        Vec2 smaller;
        for (std::size_t seats = 2; seats <= 8; ++seats) {
            const Kurve game(setupOf<Kurve>("party", {}, 1, seats));
            QVERIFY(game.fieldSize().y > smaller.y
                    && game.fieldSize().x > 1.3 * game.fieldSize().y);
            QCOMPARE(game.rules().target, 10 * (static_cast<int>(seats) - 1));
            smaller = game.fieldSize();
        }
    }

    static void aPartyGivesAPointForEachOpponentOutlived()
    {
        QCOMPARE(afterRound(setupOf<Kurve>("party"), {3, 1, 2, 1}).scores,
                 (std::vector{3, 0, 2, 0}));
    }

    static void levelLeadersPlayOn()
    {
        const Setup setup = setupOf<Kurve>("party", {}, 1, 3);
        QVERIFY(!afterRound(setup, {3, 2, 1}, {17, 0, 0}).finished);
        QVERIFY(!afterRound(setup, {3, 2, 1}, {18, 19, 0}).finished);
        QCOMPARE(afterRound(setup, {3, 2, 1}, {18, 18, 0}).winners, std::vector{0});
    }

    static void aChosenTargetEndsAPartyButNotAClassicMatch()
    {
        QCOMPARE(afterRound(setupOf<Kurve>("party", {{"target", 1}}, 1, 2), {1, 2}).winners,
                 std::vector{1});
        QVERIFY(!afterRound(setupOf<Kurve>("classic", {{"target", 1}}, 1, 2), {1, 2}).finished);
    }

    static void aTeamScoresAndWinsTogether()
    {
        // The first seat is out before its mate outlives both opponents.
        const Status status = afterRound(setupOf<Kurve>("teams", {{"target", 2}}), {1, 2, 4, 3});
        QCOMPARE(status.scores, (std::vector{2, 1, 2, 1}));
        QCOMPARE(status.winners, (std::vector{0, 2}));
    }

    static void seatsChooseTheirTeamsButNeverAllTheSame()
    {
        Setup setup = setupOf<Kurve>("teams", {{"teams", 4}}, 1, 5);
        QCOMPARE(Kurve(setup).rules().teams, (std::vector{0, 1, 2, 3, 0}));
        for (Seat &seat : setup.seats)
            seat.team = 2;
        QCOMPARE(Kurve(setup).rules().teams, (std::vector{2, 2, 2, 2, 3}));
    }

    static void redPowerUpsSpareMates()
    {
        const Setup setup = setupOf<Kurve>("teams", {}, 1, 3);
        kurve::Position position =
            kurveRound(setup, {crashingAfter(0, 3), crashingAfter(1, 3), crashingAfter(2, 3)});
        position.round.pickups = {{kurve::PowerUp::Fat, position.round.curves[0].head.position}};
        Kurve game(setup, position);
        play(game, Ticks(2));
        QCOMPARE(game.round().curves[1].traits.radius, 6);
        QCOMPARE(game.round().curves[2].traits.radius, 3);
    }

    static void survivalIsOneRoundScoredByTime()
    {
        // The wall comes to meet the curve.
        const Status alone = afterRound(setupOf<Kurve>("survival"), {2});
        QVERIFY(alone.finished && alone.winners.empty());
        QVERIFY(near(alone.scores[0], 200 * 84.0 / 86, 1.5));

        const Status together = afterRound(setupOf<Kurve>("survival", {}, 1, 2), {1, 2});
        QCOMPARE(together.scores[1], alone.scores[0]);
        QCOMPARE(together.winners, std::vector{1});
    }

    static void theClosingFieldEndsEvenAWrappingSurvival()
    {
        const Setup setup = setupOf<Kurve>("survival", {{"wrap", 1}});
        kurve::Position position = kurveRound(setup, {{{300, 230}, 10}});
        position.round.spells.cast(kurve::PowerUp::Ghost, 0);
        position.round.arena = position.round.arena.grownBy(-220);
        Kurve game(setup, position);
        QVERIFY(playUntil(game, [&] { return game.status().finished; }) < 7s);
    }

    static void aWrappingWallPushesAHeadThatItOvertakes()
    {
        const Setup setup = setupOf<Kurve>("survival", {{"wrap", 1}});
        Kurve game(setup, kurveRound(setup, {{{100, 0.5}, 0}}));
        for (int tick = 0; tick < 240; ++tick) {
            play(game, Ticks(1));
            QVERIFY(game.round().curves[0].alive && game.round().curves[0].head.position.y < 5);
        }
    }

    static void aRoundHurriesOnceOnlyComputersAreLeft()
    {
        Setup setup = setupOf<Kurve>("party", {}, 1, 3);
        setup.seats[1].player = setup.seats[2].player = Player::Easy;
        const kurve::Position position =
            kurveRound(setup, {crashingAfter(0, 1), crashingAfter(1, 3), crashingAfter(2, 4)});
        Kurve game(setup, position);
        for (const bool hurries : {false, true, true, false}) {
            play(game, 900ms);
            QCOMPARE(game.status().hurrying, hurries);
        }
        play(game, 2s);
        QCOMPARE(game.position().roundNumber, 2);

        setup.seats[0].player = Player::Easy;
        Kurve watched(setup, position);
        play(watched, 2s);
        QVERIFY(!watched.status().hurrying);
    }

    static void theOptionsScaleTheCurve()
    {
        const Setup setup = setupOf<Kurve>(
            "classic",
            {{"speed", 150}, {"radius", 200}, {"thickness", 50}, {"gaps", 0}, {"wrap", 1}}, 1, 2);
        Kurve game(setup, kurveRound(setup, {{{650, 100}}, {{100, 400}}}));
        play(game, 1s, {{}, {{Button::Right}}});
        QVERIFY(near(game.round().curves[0].head.position.x, 650 + 135 - 700, 1.2));
        QVERIFY(near(game.round().curves[1].heading.degrees, 270 * 1.5 / 2));
        QCOMPARE(game.round().trails.of(1).back().radius, 1.5);
        QVERIFY(std::ranges::all_of(game.round().trails.of(1), &kurve::TrailPoint::deadly));
    }

    static void atEverySpeedAndWidthAHeldTurnSurvivesHalfACircleAndDiesOnTheLoop()
    {
        for (const char *mode : {"classic", "party"}) {
            for (int combination = 0; combination < 7 * 7 * 7; ++combination) {
                const auto percent = [combination](int place) {
                    return 50 + 25 * (combination / place % 7);
                };
                const Setup setup = setupOf<Kurve>(mode,
                                                   {{"speed", percent(1)},
                                                    {"radius", percent(7)},
                                                    {"thickness", percent(49)},
                                                    {"gaps", 0}},
                                                   1, 2);
                Kurve game(setup, kurveRound(setup, {{{200, 150}}, {{500, 150}}}));
                playUntil(game, [&] { return !game.round().curves[0].alive; },
                          {{{Button::Right}}, {{Button::Right}}});
                const double turned = game.round().curves[0].heading.degrees;
                QVERIFY(turned > 270 && turned <= 365);
            }
        }
    }

    static void startsAreFairInEveryModeAtTheHardestSettings()
    {
        for (const char *mode : {"classic", "party", "survival"}) {
            for (std::uint64_t seed = 0; seed < 100; ++seed) {
                const int percent = seed % 2 == 0 ? 100 : 200;
                Kurve game(setupOf<Kurve>(
                    mode, {{"speed", percent}, {"radius", percent}, {"thickness", percent}}, seed,
                    8));
                tap(game, Button::Proceed);
                play(game, 1s);
                QVERIFY(std::ranges::all_of(game.round().curves, &kurve::Curve::alive));
            }
        }
    }
};

ARCADE_SUITE(KurveModesTest)

} // namespace arcade::test

#include "kurve_modes_test.moc"
