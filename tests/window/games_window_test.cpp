#include "core/kurve/power_up.h"
#include "tests/support/arcade.h"
#include "tests/support/suite.h"
#include "ui/widgets/statistics_table.h"

#include <QApplication>
#include <QTextBrowser>

using namespace Qt::StringLiterals;

namespace arcade::test {

using namespace std::chrono_literals;

/// What single games add to the window.
class GamesWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    static void aRoundOfComputersFastForwardsAndSpaceSkipsIt()
    {
        Arcade arcade(u"--game kurve --seats human,hard,hard"_s);
        arcade.waitUntil([&arcade] { return arcade.match().status().hurrying; });
        const Ticks before = arcade.match().elapsed();
        arcade.wait(500ms);
        QCOMPARE(arcade.match().elapsed() - before, 2s);
        Arcade::type(Qt::Key_Space);
        arcade.wait(3s);
        QVERIFY(!arcade.match().status().hurrying);
        QCOMPARE(arcade.state(), Controller::State::Playing);
    }

    static void helpHasALineForEachPowerUp()
    {
        const Arcade arcade;
        arcade.trigger(u"helpAction"_s);
        const QString help = arcade.find<QTextBrowser>().toPlainText();
        QCOMPARE(help.count(QChar::ObjectReplacementCharacter), std::ssize(kurve::allPowerUps()));
        QVERIFY(help.contains(u"Thin: you are half as thick. (7.5 s)"));
    }

    static void theEndOfARushShowsAccuracyAndTimePerHit()
    {
        Arcade arcade(u"--game spots --seats hard"_s);
        QVERIFY(arcade.idleToTheEnd());
        const auto hits = std::get<std::vector<int>>(arcade.match().status().details.at("hits"));
        const QList<Statistic> shown = arcade.find<StatisticsTable>().statistics();
        QVERIFY(shown.first().figures.first().endsWith(u'%'));
        QCOMPARE(shown.last().figures.first(), QString::number(60.0 / hits[0], 'f', 2));
    }

    static void kurveShowsTheDecidingCrashSlowlyUntilItIsSkipped()
    {
        Arcade arcade(u"--game kurve --mode survival"_s);
        arcade.waitUntil([&arcade] { return arcade.state() == Controller::State::SlowMotion; });
        const Ticks first = arcade.controller().frame().match.elapsed();
        arcade.wait(1s);
        QCOMPARE(arcade.controller().frame().match.elapsed() - first, 250ms);
        QVERIFY(!arcade.controller().frame().match.status().finished);
        Arcade::type(Qt::Key_Space);
        QCOMPARE(arcade.state(), Controller::State::Finished);
    }

    static void thePointerIsHeldInPlayAndFreeInAPause()
    {
        Arcade arcade(u"--game bricks"_s);
        arcade.waitForPlay();
        arcade.clickField({100, 100});
        const auto escapes = [&canvas = arcade.canvas()] {
            QCursor::setPos(canvas.mapToGlobal(QPoint(50, -10)));
            QEvent leave(QEvent::Leave);
            QApplication::sendEvent(&canvas, &leave);
            return !canvas.rect().contains(canvas.mapFromGlobal(QCursor::pos()));
        };
        QVERIFY(!escapes());
        Arcade::type(Qt::Key_P);
        QVERIFY(escapes());
    }
};

ARCADE_SUITE(GamesWindowTest)

} // namespace arcade::test

#include "games_window_test.moc"
