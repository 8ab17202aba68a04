#include "tests/support/blocks_scenes.h"
#include "tests/support/suite.h"

namespace arcade::test::wells {

using namespace std::chrono_literals;

/// Repeat, gravity, lock delay, and presses between two pieces.
class BlocksHandlingTest : public QObject
{
    Q_OBJECT

    static Ticks timeToLock(Blocks &game)
    {
        return playUntil(game, [&] { return game.position().tally.pieces > 0; });
    }

private Q_SLOTS:
    static void aHeldKeyRepeatsAfterItsDelayAndAtItsRate()
    {
        Blocks game = withWell({}, {{"repeat_delay1", 100}, {"repeat_rate1", 25}});
        const auto timeTo = [&](int edge) {
            return playUntil(game, [&] { return leftEdge(game) == edge; }, {{{Button::Right}}});
        };
        QCOMPARE(timeTo(4), Ticks(1));
        QCOMPARE(timeTo(5), 100ms);
        QCOMPARE(timeTo(7), 50ms);
    }

    static void aChargedInstantRepeatCarriesToTheNextPiece()
    {
        Blocks game = withWell({}, {{"repeat_delay1", 50}, {"repeat_rate1", 0}});
        play(game, 50ms + Ticks(1), {{{Button::Left}}});
        QCOMPARE(leftEdge(game), 0);
        play(game, Ticks(1), {{{Button::Left, Button::Fire}}});
        QCOMPARE(game.position().tally.pieces, 1);
        QCOMPARE(leftEdge(game), 0);
    }

    static void aRepeatChargesDuringTheCountdown()
    {
        Blocks game(setupOf<Blocks>("sprint", {{"repeat_rate1", 0}}));
        playUntil(game, [&] { return game.position().piece.has_value(); }, {{{Button::Left}}});
        QCOMPARE(leftEdge(game), 0);
    }

    static void eachOfTwoPeopleHasTheirOwnHandling()
    {
        Blocks game = withWell({}, {{"repeat_delay2", 20}, {"repeat_rate2", 0}}, "versus");
        play(game, 50ms, {{{Button::Left}}, {{Button::Left}}});
        QCOMPARE(leftEdge(game), 2);
        QCOMPARE(placesOf(*game.position(1).piece).front().first, 0);
    }

    static void aTapAgainstAHeldKeyMovesOneCellUntilTheDelayHasPassed()
    {
        Blocks game = withWell({}, {{"repeat_delay1", 100}, {"repeat_rate1", 0}});
        play(game, 500ms, {{{Button::Right}}});
        play(game, Ticks(3), {{{Button::Right, Button::Left}}});
        play(game, 100ms, {{{Button::Right}}});
        QCOMPARE(leftEdge(game), 6);
        play(game, Ticks(1), {{{Button::Right}}});
        QCOMPARE(leftEdge(game), 7);
    }

    static void aDropLocksWhereTheGhostWasWhateverElseTheTickBrings()
    {
        Blocks game = withWell({});
        play(game, Ticks(1), {{{Button::Fire, Button::Right}}});
        QCOMPARE(game.position().well.grid().row(39), 0b111000);
    }

    static void gravityFollowsTheCurve()
    {
        const blocks::Rules rules = withWell({}).rules();
        for (const auto &[level, seconds] :
             {std::pair(1, 1.0), {5, 0.355}, {10, 0.0642}, {15, 0.00706}, {19, 1.0 / 1200}})
            QVERIFY(near(toSeconds(rules.timePerRow(level)), seconds, seconds / 500));

        Blocks game = withWell({}, {{"marathon_level", 19}});
        play(game, Frames(1));
        QCOMPARE(fallingPlaces(game).front().second, 0);
    }

    static void aFallingPieceIsStillForAsLongAsTheStatusSays()
    {
        Blocks game = withWell({}, {{"marathon_level", 5}});
        play(game, 100ms);
        const Places before = fallingPlaces(game);
        play(game, game.status().stillFor);
        QCOMPARE(fallingPlaces(game), before);
        play(game, Ticks(1));
        QVERIFY(fallingPlaces(game) != before);
    }

    static void aSoftDropMultipliesGravityAndDoesNotLock()
    {
        for (const auto &[factor, time] :
             {std::pair(20, Ticks(1) + 19 * Ticks(6)), {blocks::Handling::instantDrop, Ticks(1)}}) {
            Blocks game = withWell({}, {{"soft_drop1", factor}});
            QCOMPARE(playUntil(game, [&] { return fallingPlaces(game).front().second == 0; },
                               {{{Button::Down}}}),
                     time);
            QCOMPARE(game.position().score, 20);
            QCOMPARE(timeToLock(game), 500ms);
        }
    }

    static void anInstantSlideAtInstantGravityFallsIntoTheFirstGap()
    {
        Blocks game =
            withWell({"......OO", "......OO", "##..######"},
                     {{"marathon_level", 20}, {"repeat_delay1", 20}, {"repeat_rate1", 0}});
        play(game, 100ms, {{{Button::Left}}});
        QCOMPARE(fallingPlaces(game).front(), std::pair(2, 0));
    }

    static void movesRestartTheLockDelayUntilTheFifteenth()
    {
        Blocks game = withWell({"...IIII"});
        for (int move = 1; move <= 15; ++move) {
            play(game, 450ms);
            QCOMPARE(game.position().tally.pieces, 0);
            tap(game, move % 2 == 0 ? Button::Left : Button::Right);
        }
        QCOMPARE(game.position().tally.pieces, 1);
    }

    static void aLowerRowRefillsTheResets()
    {
        Blocks game = withWell({".OO", ".OO", "##"});
        play(game, Ticks(1));
        for (int move = 0; move < 12; ++move)
            tap(game, move % 2 == 0 ? Button::Left : Button::Right);
        tap(game, Button::Right);
        tap(game, Button::Down);
        for (int move = 0; move < 14; ++move)
            tap(game, move % 2 == 0 ? Button::Right : Button::Left);
        QCOMPARE(game.position().tally.pieces, 0);
    }

    static void aTurnAndAHoldJustBeforeAPieceApplyToItButALateDropDoesNot()
    {
        Blocks game = withWell({"...IIII"});
        const blocks::Piece second = game.position().queue[1];
        timeToLock(game);
        for (const Button button : {Button::Hold, Button::TurnRight, Button::Fire})
            tap(game, button);
        QVERIFY(!game.position().piece);
        play(game, 100ms);
        QCOMPARE(game.position().tally.pieces, 1);
        QCOMPARE(fallingPlaces(game), placesOf(second.turnedBy(-1)));
    }

    static void aTurnLongBeforeTheFirstPieceIsForgotten()
    {
        Blocks game(setupOf<Blocks>("sprint"));
        tap(game, Button::TurnRight);
        play(game, 1500ms);
        QCOMPARE(game.position().piece->state, 0);
    }
};

ARCADE_SUITE(BlocksHandlingTest)

} // namespace arcade::test::wells

#include "blocks_handling_test.moc"
