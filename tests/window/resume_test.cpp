#include "app/document.h"
#include "app/replay/viewer.h"
#include "tests/support/arcade.h"
#include "tests/support/data_folder.h"
#include "tests/support/suite.h"
#include "ui/dialogs/score_plot.h"
#include "ui/widgets/time_slider.h"

#include <QLabel>
#include <QMenu>
#include <QProcess>

using namespace Qt::StringLiterals;

namespace arcade::test {

using namespace std::chrono_literals;

/// Saved matches and replays, as a player meets them.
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
        const DataFolder folder;
        QProcess program;
        program.start(QStringLiteral(PROGRAM_PATH),
                      {u"--game"_s, u"blocks"_s, u"--data-dir"_s, folder.path()});
        // The first save shows that the match is running.
        QTRY_VERIFY_WITH_TIMEOUT(!folder.open().archive.unfinished().isEmpty(), 60'000);
        const Ticks first = folder.open().archive.unfinished().first().length;
        QTest::qWait(300);
        program.terminate();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QVERIFY(folder.open().archive.unfinished().first().length > first);
        QVERIFY(!program.readAllStandardError().contains("ALSA"));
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
        Result other = solo(9999);
        other.id = arcade.storage().archive.unfinished().first().id;
        Storage(arcade.folder(), shippedGames()).results.add(blocks::entry(), other);
        QVERIFY(arcade.idleToTheEnd());
        arcade.relaunch();
        QCOMPARE(soloTable(arcade.storage()).results.first().scores, std::vector{9999});
        QCOMPARE(arcade.storage().results.totalsOf(blocks::entry()).matches, 1);
    }

    static void aResultsReplayPlaysSeeksAndStepsAndChangesNothing()
    {
        Arcade arcade(u"--game kurve --seed 1"_s);
        QVERIFY(arcade.idleToTheEnd());
        const Match played = arcade.match();
        arcade.relaunch();
        const QByteArray stored = readFile(arcade.folder() + u"/results.ini"_s, 1 << 20).bytes;
        arcade.trigger(u"resultsAction"_s);
        QCOMPARE(arcade.find<ScorePlot>().points().first().score, played.status().scores.front());
        QVERIFY(arcade.find<QLabel>(u"totals"_s).text().startsWith(u"In all: 1 match,"));
        arcade.click(u"watch"_s);
        arcade.waitForLoading();
        const auto &viewer = arcade.find<Viewer>();
        QCOMPARE(std::ssize(arcade.find<TimeSlider>().marks()), played.status().chapter - 1);

        const auto after = [&](Qt::Key key, std::chrono::milliseconds time = 0ms) {
            const Ticks before = viewer.match().elapsed();
            Arcade::type(key);
            arcade.wait(time);
            return (viewer.match().elapsed() - before).count();
        };
        QCOMPARE(after(Qt::Key_Right), 600);
        QVERIFY(std::abs(after(Qt::Key_Down, 1s) - 60) <= 1);
        QCOMPARE(after(Qt::Key_Period, 1s), 1);
        QCOMPARE(after(Qt::Key_Comma), -1);
        for (int step = 0; step < 9; ++step)
            Arcade::type(Qt::Key_Up);
        QVERIFY(std::abs(after(Qt::Key_Space, 1s) - 16 * 120) <= 1);
        arcade.wait(1min);
        QVERIFY(!viewer.isPlaying() && viewer.match().standsLike(played));

        Arcade::type(Qt::Key_Escape);
        QVERIFY(!viewer.isOpen());
        arcade.relaunch();
        QCOMPARE(readFile(arcade.folder() + u"/results.ini"_s, 1 << 20).bytes, stored);
    }

    static void aPlayedMatchIsRecordedAndOpensByArgumentOrDrop()
    {
        const QTemporaryDir elsewhere;
        const QString path = elsewhere.filePath(u"match"_s);
        Arcade arcade(u"--game bricks --record "_s + path);
        arcade.wait(9s);
        const Match played = arcade.match();
        for (const bool isDropped : {false, true}) {
            arcade.relaunch(isDropped ? QString() : path);
            if (isDropped)
                arcade.drop(path);
            arcade.waitForLoading();
            Arcade::type(Qt::Key_End);
            QVERIFY(arcade.find<Viewer>().match().standsLike(played));
        }
    }

    static void kurveShowsTheDecidingCrashSlowlyUntilItIsSkipped()
    {
        Arcade arcade(u"--game kurve --mode survival --seed 1"_s);
        while (arcade.state() != State::SlowMotion)
            arcade.wait(10ms);
        const Ticks first = arcade.controller().frame().match.elapsed();
        arcade.wait(1s);
        QCOMPARE(arcade.controller().frame().match.elapsed() - first, 250ms);
        QVERIFY(!arcade.controller().frame().match.status().finished);
        Arcade::type(Qt::Key_Space);
        QCOMPARE(arcade.state(), State::Finished);
    }
};

ARCADE_SUITE(ResumeTest)

} // namespace arcade::test

#include "resume_test.moc"
