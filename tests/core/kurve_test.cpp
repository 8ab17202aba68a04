#include "tests/support/kurve_scenes.h"
#include "tests/support/suite.h"

namespace arcade::test {

using namespace std::chrono_literals;

class KurveTest : public QObject
{
    Q_OBJECT

    using Kurve = kurve::Kurve;
    using Phase = kurve::Phase;

    static Setup classic(std::size_t seats, std::uint64_t seed = 1)
    {
        return setupOf<Kurve>("classic", {}, seed, seats);
    }

    static Kurve running(const std::vector<KurveStart> &starts, std::uint64_t seed = 1)
    {
        const Setup setup = classic(starts.size(), seed);
        return {setup, kurveRound(setup, starts)};
    }

    static const kurve::Curve &curveOf(const Kurve &game, int seat = 0)
    {
        return game.round().curves[seat];
    }

    /// A seat that stays out of the way for seven seconds.
    static constexpr KurveStart bystander{{10, 690}, 0};

private Q_SLOTS:
    static void aStepTurnsNineDegreesAndAdvancesThree()
    {
        Kurve game = running({{{100, 100}}, {{100, 300}}});
        play(game, Frames(2), {{}, {{Button::Left}}});
        QCOMPARE(curveOf(game, 0).head.position, (Vec2{103, 100}));
        QCOMPARE(game.round().trails.of(0).back().place, (Vec2{103, 100}));
        QCOMPARE(curveOf(game, 1).heading.degrees, -9);
        QVERIFY(curveOf(game, 1).head.position.y < 300);
    }

    static void theLatestKeySteersAndReleasingItGoesStraight()
    {
        Kurve game = running({{{300, 300}}, bystander});
        play(game, Frames(2), {{{Button::Left}}});
        play(game, Frames(6), {{{Button::Left, Button::Right}}});
        QCOMPARE(curveOf(game).heading.degrees, 18);
        play(game, Frames(6), {{{Button::Left}}});
        QCOMPARE(curveOf(game).heading.degrees, 18);
    }

    static void aHeldTurnDiesOnClosingTheLoop()
    {
        Kurve game = running({{{300, 300}}, bystander});
        play(game, 20 * Frames(2), {{{Button::Right}}});
        QVERIFY(near(curveOf(game).head.position.y, 300 + 2 * 19.1, 0.1));
        const Ticks rest =
            playUntil(game, [&] { return !curveOf(game).alive; }, {{{Button::Right}}});
        QVERIFY(rest > 17 * Frames(2) && rest <= 20 * Frames(2));
    }

    static void aWallKillsAtThreeAndSurvivorsScoreTen()
    {
        Kurve game = running({{{100, 30}, -90}, {{100, 300}}, bystander});
        playUntil(game, [&] { return !curveOf(game).alive; });
        QCOMPARE(curveOf(game).head.position.y, 2.25);
        QCOMPARE(game.status().scores, (std::vector{0, 10, 10}));
        QCOMPARE(game.position().phase, Phase::Running);
    }

    static void aThirdOfTheSecondsEndInAGapOfEighteen()
    {
        int gaps = 0;
        for (std::uint64_t seed = 0; seed < 600; ++seed) {
            Kurve game = running({{{100, 100}}, bystander}, seed);
            play(game, 1500ms);
            const auto trail = game.round().trails.of(0);
            if (!trail[31].joinsPrevious) {
                ++gaps;
                QCOMPARE(trail[31].place.x - trail[30].place.x, 18);
            }
        }
        QVERIFY(gaps > 170 && gaps < 230);
    }

    static void theMiddleOfAGapIsSafeAndTheTrailBesideItIsNot()
    {
        const auto survivesCrossingAt = [](double x) {
            const Setup setup = classic(2);
            kurve::Position position = kurveRound(setup, {{{x, 280}, 90}, {{70, 300}}});
            kurve::Round &round = position.round;
            round.trails.cut(1);
            drawOldTrail(round, 1, {70, 300}, {100, 300});
            round.trails.openGap(1);
            drawOldTrail(round, 1, {118, 300}, {148, 300});
            round.trails.cut(1);
            round.curves[1].head = {{200, 300}};
            Kurve game(setup, position);
            play(game, 500ms);
            return curveOf(game).alive;
        };
        for (const double x : {103.5, 109.0, 114.5})
            QVERIFY(survivesCrossingAt(x));
        for (const double x : {102.0, 116.0, 80.0})
            QVERIFY(!survivesCrossingAt(x));
    }

    static void everyCrashShowsATouch()
    {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Kurve game(classic(6, seed));
            Random random(seed);
            int crashes = 0;
            while (game.position().phase != Phase::RoundOver) {
                std::vector<Input> inputs(6);
                for (Input &input : inputs)
                    input.held = Buttons::along(random.between(-1, 1), Button::Left, Button::Right);
                for (const Event &crash : play(game, Frames(20), inputs)) {
                    bool touches =
                        !game.rules().field.grownBy(-kurve::drawnHeadRadius(3)).contains(crash.at);
                    for (int seat = 0; seat < 6; ++seat) {
                        const auto trail = game.round().trails.of(seat);
                        for (const kurve::TrailPoint &point :
                             trail.first(trail.size() - (seat == crash.seat ? 5 : 0)))
                            touches |= (point.place - crash.at).length()
                                       < kurve::drawnHeadRadius(3) + kurve::drawnTrailWidth(3) / 2;
                    }
                    QVERIFY(touches);
                    ++crashes;
                }
            }
            QVERIFY(crashes >= 5);
        }
    }

    static void eightPlayersAllGetAFairStart()
    {
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            Kurve game(classic(8, seed));
            tap(game, Button::Proceed);
            play(game, 1s);
            for (const kurve::Curve &curve : game.round().curves) {
                QVERIFY(curve.alive);
                QVERIFY(game.rules().field.grownBy(-2 * 19.1).contains(curve.head.position));
            }
        }
    }

    static void playersStartOnTheDiagonal()
    {
        const Kurve game(classic(2));
        for (const int seat : {0, 1}) {
            const Vec2 start = game.round().trails.of(seat).front().place;
            QCOMPARE(start.x, start.y);
            QVERIFY(near(std::abs(start.x - 350), 700.0 / 6, 70));
            QVERIFY(near((curveOf(game, seat).head.position - start).length(), 15));
        }
    }

    static void aHeadOnCrashKillsBothForEqualPoints()
    {
        for (const double side : {-40.0, 40.0}) {
            const Setup setup = classic(3);
            kurve::Position position = kurveRound(setup, {{{350 + side, 100}, side > 0 ? 180.0 : 0},
                                                          {{350 - side, 100}, side > 0 ? 0 : 180.0},
                                                          bystander});
            position.roundNumber = 9;
            position.scores = {90, 90, 0};
            Kurve game(setup, position);
            play(game, 1s);
            QCOMPARE(game.position().phase, Phase::RoundOver);
            QCOMPARE(game.status().scores, (std::vector{90, 90, 20}));
            QVERIFY(!game.status().finished);
        }
    }

    static void winningTakesTwoRoundsEachAndALeadOfTwenty()
    {
        const auto afterSecondSeatCrashes = [](int round, int lead) {
            kurve::Position position = kurveRound(classic(2), {bystander, {{100, 10}, -90}});
            position.roundNumber = round;
            position.scores = {lead, 0};
            Kurve game(classic(2), position);
            play(game, 500ms);
            return game.status();
        };
        QVERIFY(!afterSecondSeatCrashes(3, 20).finished);
        QVERIFY(!afterSecondSeatCrashes(4, 0).finished);
        QCOMPARE(afterSecondSeatCrashes(4, 10).winners, std::vector{0});
    }

    static void proceedLaysOutAFreshRoundAndThenStartsIt()
    {
        kurve::Position position = kurveRound(classic(2), {bystander, {{100, 4}, -90}});
        position.round.curves[0].gapEnd = 500;
        Kurve game(classic(2), position);
        play(game, Frames(2));
        QVERIFY(game.status().waiting);
        tap(game, Button::Proceed);
        QCOMPARE(game.position().roundNumber, 2);
        QCOMPARE(game.position().phase, Phase::LaidOut);
        QVERIFY(curveOf(game).drawing);
        tap(game, Button::Proceed);
        QCOMPARE(game.position().phase, Phase::Running);
    }
};

ARCADE_SUITE(KurveTest)

} // namespace arcade::test

#include "kurve_test.moc"
