#include "core/bricks/bolts.h"
#include "tests/support/bricks_scenes.h"
#include "tests/support/level_play.h"
#include "tests/support/suite.h"

namespace arcade::test::walls {

using namespace std::chrono_literals;

/// Bricks, balls, lives and the ends of levels.
class BricksCampaignTest : public QObject
{
    Q_OBJECT

    /// Sends a new ball into the first cell, and lets the wall be for a while.
    static void hit(Layout &layout, std::chrono::milliseconds rest = 50ms)
    {
        layout.now = layout.ballBelow(0, 0).after(50ms).position();
        layout.now = layout.ball({280, 400}, {0, 1}).after(rest).position();
    }

private Q_SLOTS:
    static void eachBrickTakesItsHitsAndEarnsItsPoints()
    {
        for (const auto &[symbol, hits, points] : {std::tuple("d", 1, 100),
                                                   {"k", 1, 100},
                                                   {"F", 1, 100},
                                                   {"a", 1, 100},
                                                   {"b", 2, 200},
                                                   {"c", 3, 300},
                                                   {"v", 4, 400},
                                                   {"x", 1, 200},
                                                   {"y", 2, 400},
                                                   {"z", 3, 600},
                                                   {"*", 1, 200},
                                                   {"!", 1, 200}}) {
            Layout layout({symbol});
            QCOMPARE(layout.now.wall.at(0).isVisible(), *symbol != 'v');
            for (int count = 0; count < hits; ++count) {
                QCOMPARE(layout.now.scores[0], 0);
                hit(layout);
            }
            QCOMPARE(layout.now.scores[0], points);
        }
    }

    static void onlyEnergyBreaksSolidBricksAndNothingAWall()
    {
        for (const auto &[symbol, points] : {std::pair("#", 1000), {"@", 1000}, {"E", 0}}) {
            Layout layout({symbol});
            hit(layout);
            QVERIFY(layout.now.wall.at(0).kind);
            hit(layout.with(Bonus::Energy));
            QCOMPARE(layout.now.scores[0], points);
        }
    }

    static void aChaoticBrickDeflects()
    {
        QCOMPARE(ballOf(Layout({".#"}).ballBelow(1, 0).after(50ms)).velocity.x, 0);
        QVERIFY(ballOf(Layout({".@"}).ballBelow(1, 0).after(50ms)).velocity.x != 0);
    }

    static void aHurtHealingBrickGainsAHitEveryFourSecondsUpToThree()
    {
        for (const auto &[rest, hits] : {std::pair(3900ms, 1), {4100ms, 2}, {13000ms, 3}}) {
            Layout layout({"y........cccc"});
            hit(layout, rest);
            QCOMPARE(layout.now.wall.at(0).hits, hits);
        }
    }

    static void explosionsChainAfterADelayAndSpareSolids()
    {
        Layout layout({"*c..c", ".*cc", "#"});
        layout.ball({20, 28}, {0, -1});
        QCOMPARE(layout.after(100ms).position().wall.targetCount(), 6);
        const Bricks game = layout.after(400ms);
        QCOMPARE(game.position().wall.targetCount(), 3);
        QVERIFY(game.position().wall.at(28).kind);
    }

    static void grownBricksSpareTheBallAndInheritBonuses()
    {
        Layout layout({"", ".!"}, {"l"});
        layout.now = layout.ballBelow(1, 1).after(50ms).position();
        QCOMPARE(layout.now.wall.targetCount(), 1 + 7);
        QVERIFY(Bricks(layout.setup, layout.now).isConsistent());
        QCOMPARE(layout.now.wall.takeBonus(0), Bonus::Life);
    }

    static void everyFiveBricksInQuickSuccessionRaiseTheMultiplier()
    {
        Layout layout(Rows(7, "d"));
        layout.with(Bonus::Energy).ballBelow(0, 6);
        QCOMPARE(layout.after(450ms).position().scores[0], 5 * 100 + 2 * 200);
        QCOMPARE(layout.with(Bonus::Floor).after(2600ms).position().multiplier(), 1);
    }

    static void theRacketAimsByWhereItIsHit()
    {
        double last = -1e9;
        for (int offset = -44; offset <= 44; offset += 11) {
            const Vec2 velocity =
                ballOf(Layout().ball({280.0 + offset, 455}, {0, 1}).after(100ms)).velocity;
            QVERIFY(velocity.y < 0 && velocity.x > last);
            QCOMPARE(near(velocity.x, 0), offset == 0);
            last = velocity.x;
        }
    }

    static void noPathIsFlatAndNoBallIdlesForTwentySeconds()
    {
        Layout layout({"EEE@EEE#EEEEE", "E...........E", "EEEEEEEEEEEEE"});
        Bricks game = layout.ball({100, 30}, {1, 0.3}).with(Bonus::Floor).after(0s);
        const Ticks time = playUntil(game, [&] {
            const Vec2 velocity = ballOf(game).velocity;
            return game.position().balls[0].grip
                   || std::abs(velocity.y) < flattestSlope * std::abs(velocity.x);
        });
        QVERIFY(time < 20s && game.position().balls[0].grip);
    }

    static void losingTheLastBallCostsALifeUntilNoneIsLeft()
    {
        Layout layout;
        layout.ball({20, 480}, {0, 1}).now.balls.push_back({{{{20, 300}}, {0, 1}, 6}});
        QCOMPARE(layout.after(200ms).position().lives, 5);
        QCOMPARE(layout.after(1s).position().lives, 4);
        layout.now.lives = 1;
        const Status status = layout.after(1s).status();
        QVERIFY(status.finished && status.winners.empty());
    }

    static void seekersClearWhatNobodyHits()
    {
        Bricks game = Layout({"c"}).ball({280, 400}, {0, 1}).after(7900ms);
        QVERIFY(!bricks::needsHelp(game.position()));
        play(game, 4s);
        QCOMPARE(game.status().winners, std::vector{0});
    }

    static void levelsWithNothingToBreakOrToReachAreLeft()
    {
        Bricks game(campaignOf({levelOf({"E#@"}), levelOf({"d#", "E"}), levelOf({"d"})}));
        QCOMPARE(game.position().level, 2);
        play(game, 3s);
        QCOMPARE(game.position().level, 3);
        Bricks empty(campaignOf({levelOf({})}));
        play(empty, Ticks(1));
        QCOMPARE(empty.status().winners, std::vector{0});
    }

    static void twoSeatsShareScoreAndVictory()
    {
        const Setup setup = campaignOf({levelOf({"d"})}, 2);
        bricks::Position position = Bricks(setup).position();
        position.balls = {{{{{20, 30}}, {0, -1}, 6}, 1}};
        Bricks game(setup, position);
        play(game, 50ms);
        QCOMPARE(game.status().scores, (std::vector{100, 100}));
        QCOMPARE(game.status().winners, (std::vector{0, 1}));
    }

    static void hardFinishesEachOfTheFortyLevels()
    {
        for (int level = 1; level <= 40; ++level)
            QCOMPARE(std::pair(level, playLevel({}, level)), std::pair(level, Finished));
    }
};

ARCADE_SUITE(BricksCampaignTest)

} // namespace arcade::test::walls

#include "bricks_campaign_test.moc"
