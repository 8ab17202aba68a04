#include "core/engine/timeline.h"
#include "tests/support/arcade.h"
#include "tests/support/program.h"
#include "tests/support/rows.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace arcade::test {

using namespace std::chrono_literals;

/// Saved matches, as a player meets them.
class ResumeTest : public QObject
{
    Q_OBJECT

    using State = Controller::State;

private Q_SLOTS:
    static void quittingKeepsTheMatchPausedAtTheSameTick_data() { addModeRows(); }
    static void quittingKeepsTheMatchPausedAtTheSameTick()
    {
        Arcade arcade(argumentsOfRow());
        arcade.waitForPlay();
        Arcade::hold(Qt::Key_Left);
        arcade.wait(300ms);
        const Match before = arcade.match();

        arcade.relaunch();
        arcade.click(gameOfRow().id());
        arcade.click(u"continue"_s);
        arcade.waitForLoading();
        QCOMPARE(arcade.state(), State::Paused);
        QVERIFY(arcade.match().standsLike(before));

        // What is played afterwards joins the same tape.
        Arcade::type(Qt::Key_P);
        arcade.waitForPlay();
        arcade.wait(300ms);
        const Timeline timeline(gameOfRow().start(before.setup()), arcade.controller().tape(), 1h);
        QVERIFY(timeline.end().match.standsLike(arcade.match()));
    }

    static void theDiskIsNeverMoreThanFiveSecondsBehind()
    {
        Arcade arcade(u"--game blocks --mode zen"_s);
        arcade.wait(19s);
        arcade.storage().scribe.finish();
        const Storage afterPowerCut(arcade.folder(), shippedGames());
        QVERIFY(arcade.match().elapsed() - afterPowerCut.archive.unfinished().first().length <= 5s);
    }

    static void aRequestToTerminateSavesAndEndsQuietly()
    {
        ARCADE_ONLY_ON_LINUX;
        Program program(u"--data-dir . --game blocks"_s, {{u"QT_QPA_PLATFORM"_s, u"offscreen"_s}});
        const auto savedLength = [&program] {
            return program.home().open().archive.unfinished().first().length;
        };
        QVERIFY(program.waitForSave());
        const Ticks first = savedLength();
        // Something to lose.
        QTest::qWait(300);
        QVERIFY(program.askToEnd());
        QVERIFY(savedLength() > first);
    }

    static void anotherMatchReplacesAShortOneButNotALongOne()
    {
        Arcade arcade(u"--game blocks --mode zen"_s);
        for (const auto time : {70s, 5s, 6s}) {
            arcade.wait(time);
            Arcade::type(Qt::Key_R);
        }
        arcade.relaunch();
        QCOMPARE(arcade.storage().archive.unfinished().size(), 1);
        Q_EMIT arcade.window().findChild<QMenu *>(u"gameMenu"_s)->aboutToShow();
        arcade.window().findChild<QMenu *>(u"continueMenu"_s)->actions().first()->trigger();
        arcade.waitForLoading();
        QCOMPARE(arcade.match().elapsed(), 70s);

        Arcade::type(Qt::Key_P);
        QVERIFY(arcade.idleToTheEnd());
        arcade.relaunch();
        QVERIFY(arcade.storage().archive.unfinished().isEmpty());
        QCOMPARE(arcade.storage().results.totalsOf(blocks::entry()).matches, 1);
    }

    static void aMatchThatAnotherCopyHasFinishedKeepsThatResult()
    {
        Arcade arcade(u"--game blocks --mode classic"_s);
        arcade.wait(9s);
        Result other = blocksResult(9999);
        other.id = arcade.storage().archive.unfinished().first().id;
        Storage(arcade.folder(), shippedGames()).results.add(blocks::entry(), other);
        QVERIFY(arcade.idleToTheEnd());
        arcade.relaunch();
        QCOMPARE(blocksTable(arcade.storage()).results.first().scores, std::vector{9999});
        QCOMPARE(arcade.storage().results.totalsOf(blocks::entry()).matches, 1);
    }
};

ARCADE_SUITE(ResumeTest)

} // namespace arcade::test

#include "resume_test.moc"
