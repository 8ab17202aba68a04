#include "tests/support/kurve_scenes.h"
#include "tests/support/suite.h"

#include <set>

namespace arcade::test {

using namespace std::chrono_literals;

class KurvePowerUpsTest : public QObject
{
    Q_OBJECT

    using Kurve = kurve::Kurve;
    using enum kurve::PowerUp;
    using Prepare = std::function<void(kurve::Round &)>;

    static constexpr int collector = 0;
    static constexpr int opponent = 1;

    /// Two slow curves side by side, just after the first has collected the power-ups.
    static Kurve after(const std::vector<kurve::PowerUp> &kinds, const Prepare &prepare = {})
    {
        const Setup setup = setupOf<Kurve>("party", {{"gaps", 0}, {"speed", 50}}, 1, 2);
        kurve::Position position = kurveRound(setup, {{{100, 200}}, {{100, 300}}});
        for (const kurve::PowerUp kind : kinds)
            position.round.pickups.push_back({kind, {110, 200}});
        if (prepare)
            prepare(position.round);
        Kurve game(setup, position);
        play(game, Ticks(1));
        return game;
    }

    /// Each over the next half second, relative to a curve without power-ups.
    static double speedOf(Kurve game, int seat)
    {
        const Vec2 start = game.round().curves[seat].head.position;
        play(game, 500ms);
        return (game.round().curves[seat].head.position - start).length() / 21;
    }

    static double turnOf(Kurve game, int seat)
    {
        play(game, 500ms, {{{Button::Right}}, {{Button::Right}}});
        return game.round().curves[seat].heading.degrees / 45;
    }

    static double thicknessOf(Kurve game, int seat)
    {
        play(game, 500ms);
        return game.round().trails.of(seat).back().radius / 3;
    }

    static Kurve later(Kurve game, std::chrono::milliseconds time)
    {
        play(game, time);
        return game;
    }

private Q_SLOTS:
    static void speedChangesReachTheRightCurveForTheirTime()
    {
        for (const auto &[kind, seat, ratio, time] : {std::tuple(Sprint, collector, 1.75, 4s),
                                                      {Brake, collector, 0.5, 5s},
                                                      {Hurry, opponent, 1.75, 6s},
                                                      {Snail, opponent, 0.5, 5s}}) {
            const Kurve game = after({kind});
            QVERIFY(game.round().pickups.empty());
            QVERIFY(near(speedOf(game, 1 - seat), 1));
            QVERIFY(near(speedOf(later(game, time - 500ms), seat), ratio));
            QVERIFY(near(speedOf(later(game, time), seat), 1));
        }
    }

    static void speedsAddUpButNeverBelowHalf()
    {
        QVERIFY(near(speedOf(after({Sprint, Sprint}), collector), 2.5));
        QVERIFY(near(speedOf(after({Sprint, Brake}), collector), 1.25));
        QVERIFY(near(speedOf(after({Brake, Brake}), collector), 0.5));
    }

    static void speedChangesTheTurningRateByCurvytronsFormula()
    {
        QVERIFY(near(turnOf(after({Sprint}), collector), (2.8 * 1.75 - std::log(1.75)) / 2.8));
        QVERIFY(near(turnOf(after({Brake}), collector), (2.8 * 0.5 - std::log(0.5)) / 2.8));
    }

    static void thicknessMultipliesButNeverBelowAnEighth()
    {
        QCOMPARE(thicknessOf(after({Thin}), collector), 0.5);
        QCOMPARE(thicknessOf(after({Thin, Thin, Thin, Thin}), collector), 0.125);
        QCOMPARE(thicknessOf(after({Fat}), collector), 1);
        QCOMPARE(thicknessOf(after({Fat, Fat}), opponent), 4);
        QCOMPARE(thicknessOf(later(after({Fat}), 7500ms), opponent), 1);
    }

    static void theThinnestAndFastestCannotSlipThroughAThinTrail()
    {
        for (int offset = 0; offset < 30; ++offset) {
            const Kurve game =
                after({Thin, Thin, Thin, Sprint, Sprint, Sprint, Sprint, Sprint},
                      [offset](kurve::Round &round) {
                          round.curves[opponent].traits.radius = 3.0 / 8;
                          drawBarrier(round, opponent, {150 + offset * 0.1, 170 + offset * 0.1},
                                      {150 + offset * 0.1, 230});
                      });
            QVERIFY(!later(game, 1s).round().curves[collector].alive);
        }
    }

    static void aGhostLeavesNothingAndPassesTrailsButNotWalls()
    {
        const Kurve game = after({Ghost}, [](kurve::Round &round) {
            drawBarrier(round, opponent, {150, 170}, {150, 230});
        });
        const kurve::Round round = later(game, 3s).round();
        QVERIFY(round.curves[collector].alive);
        QVERIFY(round.trails.of(collector).back().place.x < 102);

        const Kurve atWall =
            after({Ghost}, [](kurve::Round &early) { early.curves[collector].heading = {-90}; });
        QVERIFY(!later(atWall, 5s).round().curves[collector].alive);
    }

    static void nimbleTurnsTighter()
    {
        QVERIFY(near(turnOf(after({Nimble}), collector), 1.6));
        QVERIFY(near(turnOf(after({Nimble}), opponent), 1));
    }

    static void reversalSwapsTheKeysAndTwoCancel()
    {
        QVERIFY(near(turnOf(after({Reverse}), opponent), -1));
        QVERIFY(near(turnOf(after({Reverse}), collector), 1));
        QVERIFY(near(turnOf(after({Reverse, Reverse}), opponent), 1));
    }

    static void cornersTurnARightAngleForEachPress()
    {
        Kurve game = after({Corners});
        for (const int degrees : {90, 180}) {
            play(game, 600ms, {{}, {{Button::Right}}});
            play(game, Ticks(1));
            QCOMPARE(game.round().curves[opponent].heading.degrees, degrees);
        }
    }

    static void masqueradeExchangesColoursForAWhile()
    {
        const Kurve game = after({Masquerade});
        QCOMPARE(later(game, 1s).round().trails.of(collector).back().colour, opponent);
        QCOMPARE(later(game, 1s).round().trails.of(opponent).back().colour, collector);
        QCOMPARE(later(game, 8s).round().trails.of(collector).back().colour, collector);
    }

    static void portalsLeadToTheOtherSideWithoutALineAcross()
    {
        const Kurve game = after({Portals}, [](kurve::Round &round) {
            round.curves[opponent].head = {{round.arena.max.x - 10, 400}};
            round.trails.cut(opponent);
        });
        const kurve::Round round = later(game, 1s).round();
        QVERIFY(round.curves[opponent].alive && round.curves[opponent].head.position.x < 40);
        QVERIFY(!round.trails.touch({{330, 400}, 3}));
        QVERIFY(!later(game, 10s).round().wraps(game.rules()));
    }

    static void eraseClearsTheFieldAndTheCurvesDrawOn()
    {
        const Kurve game = after({Erase}, [](kurve::Round &round) {
            drawBarrier(round, opponent, {150, 170}, {150, 330});
        });
        const kurve::Round round = later(game, 3s).round();
        QVERIFY(round.curves[collector].alive && round.curves[opponent].alive);
        QVERIFY(round.trails.touch({{200, 200}, 1}));
    }

    static void theFieldShrinksOntoCurvesAndRecovers()
    {
        const Kurve game = after({Shrink});
        QVERIFY(near(later(game, 7s).round().arena.min.x, 63, 0.1));
        QCOMPARE(later(game, 10s).round().arena, game.rules().field);

        const Kurve alongWall = after({Shrink}, [](kurve::Round &round) {
            round.curves[opponent].head = {{100, 20}};
            round.trails.cut(opponent);
        });
        QVERIFY(!later(alongWall, 3s).round().curves[opponent].alive);
    }

    static void aShowerDropsFourMore() { QCOMPARE(after({Shower}).round().pickups.size(), 4U); }

    static void twoWhoArriveTogetherBothCollect()
    {
        const Kurve game = after({Sprint}, [](kurve::Round &round) {
            round.curves[opponent].head = {{100, 212}};
            round.trails.cut(opponent);
            round.pickups.front().place = {110, 206};
        });
        QVERIFY(near(speedOf(game, collector), 1.75) && near(speedOf(game, opponent), 1.75));
    }

    static void eachCanBeSwitchedOffAndTheOthersStillAppear()
    {
        for (const kurve::PowerUpSpec &off : kurve::allPowerUps()) {
            std::set<kurve::PowerUp> seen;
            for (std::uint64_t seed = 0; seed < 200; ++seed) {
                Kurve game(setupOf<Kurve>("party", {{std::string(off.option), 0}}, seed, 2));
                tap(game, Button::Proceed);
                play(game, 1s);
                for (const kurve::Pickup &pickup : game.round().pickups)
                    seen.insert(pickup.kind);
            }
            QCOMPARE(seen.size(), kurve::allPowerUps().size() - 1);
            QVERIFY(!seen.contains(off.kind));
        }
    }
};

ARCADE_SUITE(KurvePowerUpsTest)

} // namespace arcade::test

#include "kurve_power_ups_test.moc"
