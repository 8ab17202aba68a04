#include "core/blocks/bot.h"
#include "core/engine/match.h"
#include "tests/support/blocks_scenes.h"
#include "tests/support/matches.h"
#include "tests/support/suite.h"
#include "ui/blocks/entry.h"

namespace arcade::test::wells {

using namespace std::chrono_literals;

/// What ends each mode, the garbage of versus, and the computer players.
class BlocksModesTest : public QObject
{
    Q_OBJECT

    static Match played(const char *mode, std::vector<Seat> seats, Ticks limit = 1h,
                        const Options &options = {}, std::uint64_t seed = 1)
    {
        Match match = matchOf(blocks::entry(), mode, std::move(seats), seed, options);
        match.runUntil(limit);
        return match;
    }

    static const blocks::Tally &tallyOf(const Match &match)
    {
        return match.game<Blocks>().position().tally;
    }

    /// The left seat is about to drop a quad.
    static Blocks duel(const Rows &right)
    {
        Rows quad(4, "I#########");
        quad.insert(quad.begin(), ".#");
        const Setup setup = setupOf<Blocks>("versus");
        return {setup, {positionOf(setup, quad), positionOf(setup, right)}};
    }

    static void dropRight(Blocks &game)
    {
        play(game, Ticks(1), {{}, {{Button::Fire}}});
        play(game, Ticks(1));
    }

private Q_SLOTS:
    static void marathonIsWonAtAHundredAndFiftyLines()
    {
        for (const auto &[start, end] : {std::pair(1, 15), {12, 20}}) {
            const Match match =
                played("marathon", {{Player::Hard}}, 1h, {{"marathon_level", start}});
            QCOMPARE(match.status().winners, std::vector{0});
            QCOMPARE(tallyOf(match).lines / 10, 15);
            QCOMPARE(match.game<Blocks>().position().level, end);
        }
    }

    static void hardFinishesSprintWithinThirtyFiveSeconds()
    {
        for (int seed = 0; seed < 20; ++seed) {
            const Match match = played("sprint", {{Player::Hard}}, 35s, {}, seed);
            const Status &status = match.status();
            QCOMPARE(status.winners, std::vector{0});
            QCOMPARE(status.splits.size(), 40U);
            QVERIFY(std::ranges::is_sorted(status.splits));
            QCOMPARE(status.splits.back(), status.scores.front());
        }
    }

    static void ultraLastsTwoMinutesAtEachGradesPace()
    {
        for (const auto &[grade, pace] :
             {std::pair(Player::Easy, 0.8), {Player::Normal, 1.5}, {Player::Hard, 3.5}}) {
            const Match match = played("ultra", {{grade}});
            QCOMPARE(match.game<Blocks>().playTime(), 2min);
            QVERIFY(near(tallyOf(match).pieces / 120.0, pace, pace / 20));
        }
    }

    static void digRefillsUntilAllGarbageIsGone()
    {
        const Options options{{"garbage", 40}};
        QCOMPARE(Blocks(setupOf<Blocks>("dig", options)).position().well.garbageRows(), 10);
        const Match match = played("dig", {{Player::Hard}}, 1h, options);
        QCOMPARE(match.status().winners, std::vector{0});
        QCOMPARE(match.game<Blocks>().position().well.garbageRows(), 0);
        QVERIFY(tallyOf(match).lines >= 40);
    }

    static void hardClearsTenThousandLinesOfZen()
    {
        const Match match = played("zen", {{Player::Hard}}, 125min);
        QVERIFY(!match.status().finished && tallyOf(match).lines >= 10'000);
        QCOMPARE(match.game<Blocks>().position().level, 1);
    }

    static void garbageRisesOnceRipeAtALockThatClearsNothing()
    {
        Blocks game = duel({});
        tap(game, Button::Fire);
        dropRight(game);
        QCOMPARE(game.board(1).garbage().waitingRows(), 4);
        play(game, 500ms);
        QCOMPARE(game.position(1).well.garbageRows(), 0);
        dropRight(game);
        const blocks::Well &well = game.position(1).well;
        QCOMPARE(well.garbageRows(), 4);
        QCOMPARE(well.grid().row(36), well.grid().row(39));
        QCOMPARE(std::popcount(well.grid().row(39)), 9);
    }

    static void anAttackFirstCancelsWhatWaits()
    {
        Blocks game = duel({"#", "########OO", "########OO"});
        tap(game, Button::Fire);
        dropRight(game);
        QCOMPARE(game.board(1).garbage().waitingRows(), 3);
        QCOMPARE(game.board(0).garbage().waitingRows(), 0);
    }

    static void garbageThatOverflowsLosesTheRoundAndBothStartAfreshAlike()
    {
        Blocks game = duel(Rows(37, "#"));
        tap(game, Button::Fire);
        play(game, 500ms);
        dropRight(game);
        QCOMPARE(game.status().scores, (std::vector{1, 0}));
        QVERIFY(game.isBetweenRounds() && !game.status().finished);
        play(game, 4s);
        QCOMPARE(game.position(1).well.grid().height(), 0);
        QVERIFY(game.position(0).queue == game.position(1).queue);
    }

    static void hardPlaysForQuadsAndItsDuelsEnd()
    {
        const Match match =
            played("versus", {{Player::Hard}, {Player::Hard}}, 15min, {{"wins", 1}});
        QCOMPARE(match.status().winners.size(), 1U);
        QVERIFY(4 * tallyOf(match).plainClears.back() > tallyOf(match).lines / 2);
    }

    static void twoSeatsOfClassicPlayOnUntilBothWellsAreFull()
    {
        const Match match = played("classic", {{Player::Human}, {Player::Hard}}, 1h);
        const auto &game = match.game<Blocks>();
        QVERIFY(game.position(0).isOver && game.position(1).isOver);
        QCOMPARE(match.status().winners, std::vector{1});
    }

    static void computersClearLinesInEveryWellOfClassic()
    {
        for (const int width : {5, 10, 15}) {
            for (const int depth : {15, 20, 25}) {
                for (const int skill : {1, 2, 3}) {
                    const Options options{{"width", width}, {"depth", depth}, {"skill", skill}};
                    QVERIFY(tallyOf(played("classic", {{Player::Hard}}, 30s, options)).lines >= 5);
                }
            }
        }
    }
};

ARCADE_SUITE(BlocksModesTest)

} // namespace arcade::test::wells

#include "blocks_modes_test.moc"
