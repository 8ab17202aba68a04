#include "tests/support/bricks_scenes.h"
#include "tests/support/suite.h"

#include <set>

namespace arcade::test::walls {

using namespace std::chrono_literals;

class BricksBonusTest : public QObject
{
    Q_OBJECT

    static bricks::Position caught(Bonus bonus, Layout layout = Layout())
    {
        return layout.catching(bonus).after(Ticks(1)).position();
    }

    static double speedWith(Bonus power)
    {
        return ballOf(Layout().ball({20, 400}, {0, -1}).with(power).after(Ticks(1)))
            .velocity.length();
    }

private Q_SLOTS:
    static void aBrickDropsItsBonusOntoTheRacket()
    {
        QCOMPARE(Layout({"......d"}, {"......4"})
                     .ballBelow(6, 0)
                     .with(Bonus::Floor)
                     .after(4s)
                     .position()
                     .scores[0],
                 100 + 5000);
    }

    static void powersLastAsInTheFormat()
    {
        for (const auto &[symbols, time] :
             {std::pair("gs<>}{d~", 20s), {"w*Wc", 10s}, {"mp", 5s}, {"f", 1s}}) {
            for (const char symbol : std::string_view(symbols))
                QCOMPARE(caught(Bonus{symbol}).powers.at(Bonus{symbol}).remaining(), time);
        }
    }

    static void someActAtOnce()
    {
        QCOMPARE(caught(Bonus::Points200).scores[0], 200);
        QCOMPARE(caught(Bonus::Points10000).scores[0], 10000);
        QCOMPARE(caught(Bonus::Longer).rackets[0].length, 104);
        QCOMPARE(caught(Bonus::Shorter).rackets[0].length, 64);
        QCOMPARE(caught(Bonus::Life).lives, 6);
        QCOMPARE(caught(Bonus::ExtraBall).balls.size(), 2U);
        QVERIFY(caught(Bonus::Cancel, Layout().with(Bonus::Floor)).powers.empty());
        QVERIFY(!caught(Bonus::Fast, Layout().with(Bonus::Slow)).has(Bonus::Slow));
        QCOMPARE(caught(Bonus::MoreTime, Layout().with(Bonus::Gun, 1s))
                     .powers.at(Bonus::Gun)
                     .remaining(),
                 8s - Ticks(1));
    }

    static void aSurpriseIsSomethingElseEachTime()
    {
        Layout layout;
        std::set<Bonus> powers;
        for (int count = 0; count < 40; ++count) {
            const bricks::Position now = layout.catching(Bonus::Random).after(Ticks(1)).position();
            for (const auto &[power, time] : now.powers)
                powers.insert(power);
        }
        QVERIFY(powers.size() >= 8);
    }

    static void theJokerDoublesTheGoodAndRemovesTheBad()
    {
        Layout layout;
        layout.now.pickups = {{{{20, 20}}, Bonus::Life}, {{{20, 20}}, Bonus::Shorter}};
        const bricks::Position now = caught(Bonus::Joker, layout);
        QVERIFY(now.lives == 7 && now.pickups.empty() && now.rackets[0].length == 84);
    }

    static void aGoldShowerFillsEmptyBricks()
    {
        QCOMPARE(Layout({"d"})
                     .ballBelow(0, 0)
                     .with(Bonus::GoldShower)
                     .after(50ms)
                     .position()
                     .pickups.at(0)
                     .bonus,
                 Bonus::Points1000);
    }

    static void aStickyRacketHoldsTheBallUntilItIsLaunched()
    {
        Bricks game = Layout().ball({290, 450}, {0, 1}).with(Bonus::Sticky).after(1s);
        QVERIFY(game.position().balls[0].grip);
        tap(game, Button::Proceed);
        QVERIFY(ballOf(game).body.motion().y < 0);
    }

    static void theFloorSavesAndAGhostOrFrozenRacketDoesNot()
    {
        QCOMPARE(Layout().ball({20, 450}, {0, 1}).with(Bonus::Floor).after(1s).position().lives, 5);
        Layout ghost = Layout().ball({290, 450}, {0, 1}).with(Bonus::Ghost);
        QCOMPARE(ghost.after(200ms).position().lives, 4);
        QCOMPARE(ghost.after(200ms, {{{Button::Right}}}).position().lives, 5);
        QCOMPARE(Layout()
                     .with(Bonus::Frozen)
                     .after(1s, {{{Button::Left}}})
                     .position()
                     .rackets[0]
                     .body.position.x,
                 280);
    }

    static void theGunBreaksWhatIsAboveTheRacket()
    {
        QCOMPARE(Layout({"d.....bb"}).with(Bonus::Gun).after(1500ms).position().wall.targetCount(),
                 2);
    }

    static void speedsAndRebounds()
    {
        QVERIFY(speedWith(Bonus::Slow) < speedWith(Bonus::Floor));
        QVERIFY(speedWith(Bonus::Fast) > speedWith(Bonus::Floor));
        QVERIFY(ballOf(Layout({".#"}).ballBelow(1, 0).with(Bonus::Chaos).after(50ms)).velocity.x
                != 0);
    }

    static void anExplosiveBallBreaksTheNeighbours()
    {
        QCOMPARE(Layout({"cccc", "ccc"})
                     .ballBelow(1, 1)
                     .with(Bonus::Explosive)
                     .after(250ms)
                     .position()
                     .wall.targetCount(),
                 2);
    }

    static void twoWeakHitsInFiveFail()
    {
        int failures = 0;
        Layout layout = Layout({"d"}).ballBelow(0, 0).with(Bonus::Weak);
        for (layout.setup.seed = 0; layout.setup.seed < 500; ++layout.setup.seed)
            failures += layout.after(50ms).position().scores[0] == 0 ? 1 : 0;
        QVERIFY(near(failures, 200, 30));
    }

    static void eachMagnetDrawsItsOwnKind()
    {
        for (const Bonus magnet : {Bonus::BonusMagnet, Bonus::PenaltyMagnet}) {
            Layout layout = Layout().with(magnet);
            layout.now.pickups = {{{{20, 20}}, Bonus::Life}, {{{20, 20}}, Bonus::Shorter}};
            const bricks::Position now = layout.after(1s).position();
            QCOMPARE(now.pickups[0].body.position.x > 20, magnet == Bonus::BonusMagnet);
            QCOMPARE(now.pickups[1].body.position.x > 20, magnet == Bonus::PenaltyMagnet);
        }
    }
};

ARCADE_SUITE(BricksBonusTest)

} // namespace arcade::test::walls

#include "bricks_bonus_test.moc"
