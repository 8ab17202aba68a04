#include "core/spots/spots.h"
#include "tests/support/arcade.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"
#include "ui/launcher/game_card.h"
#include "ui/launcher/seat_row.h"
#include "ui/spots/entry.h"
#include "ui/widgets/score_list.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace arcade::test {

using namespace std::chrono_literals;

/// The program as a player meets it, from the launcher to a result and back.
class JourneyTest : public QObject
{
    Q_OBJECT

    using State = Controller::State;

private Q_SLOTS:
    static void fromLauncherToStoredResultAndAgain_data() { addModeRows(); }
    static void fromLauncherToStoredResultAndAgain()
    {
        Arcade arcade;
        arcade.click(gameOfRow().id());
        arcade.click(QString::fromStdString(modeOfRow().id));
        arcade.click(u"play"_s);
        QCOMPARE(arcade.match().setup().game, gameOfRow().info().id);
        QCOMPARE(arcade.match().setup().mode, modeOfRow().id);
        QVERIFY(arcade.idleToTheEnd());
        const std::vector<int> scores = arcade.match().status().scores;

        for (const Qt::Key mashed :
             {Qt::Key_Space, Qt::Key_Left, Qt::Key_Down, Qt::Key_Tab, Qt::Key_Space, Qt::Key_P})
            Arcade::type(mashed);
        QCOMPARE(arcade.state(), State::Finished);
        Arcade::type(Qt::Key_Return);
        QCOMPARE(arcade.match().elapsed(), Ticks::zero());
        Arcade::type(Qt::Key_Escape);
        arcade.click(u"leave"_s);
        QCOMPARE(arcade.state(), State::Idle);

        arcade.relaunch();
        const QList<ResultTable> tables = arcade.storage().results.tablesOf(gameOfRow());
        // Doing nothing finishes no race, and then there is no time to keep.
        QCOMPARE(tables.size(), modeOfRow().ranking == Ranking::ShortestTimes ? 0 : 1);
        if (tables.isEmpty())
            return;
        QCOMPARE(tables.first().results.size(), 1);
        QCOMPARE(tables.first().results.first().scores, scores);
        QCOMPARE(arcade.find<ScoreList>().rows().size(), 1);
    }

    static void aWinAndALossEachStoreOneResult()
    {
        Arcade arcade(u"--game spots --mode classic"_s);
        const auto stored = [&arcade] {
            return arcade.storage()
                .results.tableFor(spots::entry(), arcade.match().setup())
                .results.size();
        };
        QVERIFY(arcade.idleToTheEnd());
        QVERIFY(arcade.match().status().winners.empty());
        QCOMPARE(stored(), 1);

        Arcade::type(Qt::Key_Return);
        arcade.waitForPlay();
        for (int shot = 0; shot < 100 && !arcade.match().status().finished; ++shot) {
            arcade.clickField(
                arcade.match().game<spots::Spots>().position().spots.back().ball.body.position);
            arcade.wait(100ms);
        }
        QVERIFY(arcade.idleToTheEnd());
        QCOMPARE(arcade.match().status().winners, std::vector{0});
        QCOMPARE(stored(), 2);
    }

    static void aChoiceIsStoredEvenIfAnArgumentHadMadeIt()
    {
        Arcade arcade(u"--lang de --game tennis --set points=3"_s);
        arcade.chooseLanguage(u"de"_s);
        arcade.trigger(u"settingsAction"_s);
        arcade.find<QDialog>().accept();
        arcade.relaunch(u"--game tennis"_s);
        QCOMPARE(arcade.storage().settings.language(), u"de"_s);
        QCOMPARE(arcade.match().setup().options.at("points"), 11);
    }

    static void theLauncherWorksByKeyboardAndRemembers()
    {
        Arcade arcade;
        for (int step = 0; step < 3; ++step)
            Arcade::type(Qt::Key_Right);
        QVERIFY(arcade.find<GameCard>(u"tennis"_s).isChecked());
        QCOMPARE(
            std::ranges::count_if(arcade.window().findChildren<GameCard *>(), &GameCard::isChecked),
            1);
        Arcade::type(Qt::Key_Tab);
        Arcade::type(Qt::Key_Right);
        QVERIFY(arcade.find<QAbstractButton>(u"doubles"_s).isChecked());
        Arcade::type(Qt::Key_Left);

        const auto tabTo = [](const char *className) {
            for (int step = 0; step < 20 && !QApplication::focusWidget()->inherits(className);
                 ++step)
                Arcade::type(Qt::Key_Tab);
        };
        tabTo("QLineEdit");
        QTest::keyClicks(QApplication::focusWidget(), u"Ann Lee"_s);
        Arcade::type(Qt::Key_Tab);
        tabTo("QLineEdit");
        tabTo("QComboBox");
        Arcade::type(Qt::Key_Down);

        arcade.relaunch();
        Arcade::type(Qt::Key_Return);
        QCOMPARE(arcade.match().setup().game, std::string("tennis"));
        QCOMPARE(arcade.match().setup().seats,
                 (std::vector<Seat>{{Player::Human, "Ann Lee"}, {Player::Normal}}));
    }

    static void seatsCanBeAddedAndRemovedWithinTheModesLimits()
    {
        Arcade arcade;
        const ModeInfo &mode = shippedGames().first()->info().modes.front();
        const auto clickWhileOffered = [&arcade](const QString &name) {
            while (arcade.window().findChild<QAbstractButton *>(name)->isVisible())
                arcade.click(name);
            return std::ranges::count_if(arcade.window().findChildren<SeatRow *>(),
                                         &QWidget::isVisible);
        };
        QCOMPARE(clickWhileOffered(u"addSeat"_s), mode.maxSeats);
        QCOMPARE(clickWhileOffered(u"removeSeat"_s), mode.minSeats);
    }

    static void nothingReachesAPausedGame_data() { addModeRows(); }
    static void nothingReachesAPausedGame()
    {
        Arcade arcade(argumentsOfRow());
        arcade.waitForPlay();
        arcade.wait(100ms);
        Arcade::type(Qt::Key_P);
        const Match before = arcade.match();
        for (const Control &control : gameOfRow().controls()) {
            if (control.restarts || control.isForPad())
                continue;
            const Qt::Key key =
                QKeySequence(control.mainKey().label().remove(u" arrow"_s))[0].key();
            if (key != Qt::Key_Space && control.mainKey().mouseButton() == Qt::NoButton)
                Arcade::type(key);
        }
        arcade.clickField({1, 1});
        arcade.wait(5s);
        QCOMPARE(arcade.state(), State::Paused);
        QVERIFY(arcade.match() == before);

        // Nor does any of it arrive late.
        Arcade::type(Qt::Key_P);
        arcade.waitForPlay();
        arcade.wait(200ms);
        Match untouched = before;
        untouched.runUntil(arcade.match().elapsed());
        QVERIFY(arcade.match() == untouched);
    }

    static void menusAndDialogsPause()
    {
        for (const QString &action :
             {u"settingsAction"_s, u"resultsAction"_s, u"helpAction"_s, u"aboutAction"_s}) {
            const Arcade arcade(u"--game tennis"_s);
            arcade.trigger(action);
            QCOMPARE(arcade.state(), State::Paused);
        }
        const Arcade arcade(u"--game tennis"_s);
        arcade.find<QWidget>(u"menuBar"_s).findChild<QMenu *>()->popup({});
        QCOMPARE(arcade.state(), State::Paused);
    }

    static void shortcutsWorkDuringPlay()
    {
        Arcade arcade(u"--game kurve"_s);
        arcade.wait(3s);
        Arcade::type(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(arcade.match().elapsed(), Ticks::zero());
        Arcade::type(Qt::Key_F11);
        QVERIFY(arcade.window().isFullScreen());
        Arcade::type(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(arcade.state(), State::Idle);
        Arcade::type(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!arcade.window().isVisible());
    }

    static void theWindowKeepsItsSize()
    {
        Arcade arcade;
        arcade.window().resize(800, 555);
        arcade.relaunch(u"--fullscreen"_s);
        QVERIFY(arcade.window().isFullScreen());
        arcade.relaunch();
        QCOMPARE(arcade.window().height(), 555);
    }

    static void argumentsHoldForOneRunButToggledOptionsStay()
    {
        Arcade arcade(u"--game blocks --mode classic --set width=15 --lang de --seats human"_s);
        QCOMPARE(arcade.match().fieldSize().x, 15);
        Arcade::type(Qt::Key_N);
        arcade.relaunch(u"--game blocks --mode classic"_s);
        QCOMPARE(arcade.match().fieldSize().x, 5);
        QCOMPARE(arcade.match().setup().options.at("grid"), 1);
        QCOMPARE(arcade.storage().settings.language(), QString());
    }

    static void theWinnerOfTennisGetsTheNextServe()
    {
        Arcade arcade(u"--game tennis --mode classic --seats hard,human"_s);
        QVERIFY(arcade.idleToTheEnd());
        Arcade::type(Qt::Key_Return);
        QCOMPARE(arcade.match().setup().previousWinner, 0);
    }
};

ARCADE_SUITE(JourneyTest)

} // namespace arcade::test

#include "journey_test.moc"
