#include "core/blocks/bot.h"
#include "tests/support/arcade.h"
#include "tests/support/suite.h"
#include "ui/blocks/entry.h"
#include "ui/canvas/label.h"
#include "ui/canvas/shapes.h"
#include "ui/widgets/statistics_table.h"

using namespace Qt::StringLiterals;

namespace arcade::test {

using namespace std::chrono_literals;

class BlocksWindowTest : public QObject
{
    Q_OBJECT

    static const blocks::Position &wellOf(const Arcade &arcade, int seat = 0)
    {
        return arcade.match().game<blocks::Blocks>().position(seat);
    }

    /// Presses for the person what a computer player would.
    static void playLike(Player grade, Arcade &arcade, int lines)
    {
        blocks::Bot bot(0, grade);
        Random random(1);
        arcade.waitUntil([&] {
            arcade.controller().setHeld(
                0, bot.think(arcade.match().game<blocks::Blocks>(), random).held);
            return wellOf(arcade).tally.lines >= lines || arcade.match().status().finished;
        });
    }

private Q_SLOTS:
    static void dropThenRightWithinOneTickLocksAtTheGhost()
    {
        Arcade arcade(u"--game blocks"_s);
        arcade.waitForPlay();
        arcade.wait(50ms);
        blocks::Well expected = wellOf(arcade).well;
        expected.settle(expected.grid().dropped(*wellOf(arcade).piece));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Space, Qt::Key_Right})
            Arcade::type(key);
        arcade.wait(50ms);
        QVERIFY(wellOf(arcade).well == expected);
    }

    static void oneKeyRestartsFromPlayPauseAndEnd()
    {
        Arcade arcade(u"--game blocks --mode sprint"_s);
        const auto restarts = [&arcade] {
            Arcade::type(Qt::Key_R);
            return arcade.match().elapsed() == Ticks::zero()
                   && arcade.state() == Controller::State::Playing;
        };
        arcade.wait(3s);
        QVERIFY(restarts());
        arcade.wait(3s);
        Arcade::type(Qt::Key_P);
        QVERIFY(restarts());
        QVERIFY(arcade.idleToTheEnd());
        QCOMPARE(arcade.find<StatisticsTable>().statistics().first().label, u"Time"_s);
        QVERIFY(restarts());
    }

    static void aPauseHidesThePieces()
    {
        Arcade arcade(u"--game blocks --mode dig"_s);
        arcade.wait(3s);
        Canvas &canvas = arcade.canvas();
        const QPoint floor = canvas.stage().toPixel({0.5, 21.5}).toPoint();
        const auto floorOnScreen = [&] {
            return canvas.grab(QRect(floor, QSize(90, 1))).toImage();
        };
        const QImage playing = floorOnScreen();
        Arcade::type(Qt::Key_P);
        QVERIFY(floorOnScreen() != playing);
        QVERIFY(canvas.scene().still.shapes<Tile>().isEmpty()
                && canvas.scene().moving.shapes<Tile>().isEmpty());
    }

    static void twoPeopleShareTheKeyboardButOneKeepsTheirKeysOnEitherSide()
    {
        Arcade arcade(u"--game blocks --mode versus --seats human,human"_s);
        arcade.wait(2s);
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_M, Qt::Key_R})
            Arcade::type(key);
        arcade.wait(50ms);
        QVERIFY(wellOf(arcade, 0).tally.pieces == 1 && !wellOf(arcade, 0).held);
        QVERIFY(wellOf(arcade, 1).tally.pieces == 0 && wellOf(arcade, 1).held);

        arcade.relaunch(u"--game blocks --mode versus --seats easy,human"_s);
        arcade.wait(2s);
        Arcade::type(Qt::Key_C);
        QVERIFY(wellOf(arcade, 1).held);
    }

    static void aRaceRanksByTimeAndShowsTheGapToTheBest()
    {
        Arcade arcade(u"--game blocks --mode dig --set garbage=5"_s);
        playLike(Player::Hard, arcade, 100);
        const int best = arcade.match().status().scores.front();

        arcade.relaunch(u"--game blocks --mode dig --set garbage=5"_s);
        arcade.wait(6s);
        playLike(Player::Hard, arcade, 3);
        QVERIFY(std::ranges::any_of(
            arcade.canvas().scene().moving.shapes<Label>(), [](const Label &label) {
                return label.text.startsWith(u'+') && label.colour == theme().bad;
            }));
        playLike(Player::Hard, arcade, 100);
        const QList<Result> results =
            arcade.storage().results.tablesOf(blocks::entry()).first().results;
        QCOMPARE(results.size(), 2);
        QCOMPARE(results.first().scores.front(), best);
    }
};

ARCADE_SUITE(BlocksWindowTest)

} // namespace arcade::test

#include "blocks_window_test.moc"
