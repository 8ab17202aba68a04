#include "app/files.h"
#include "app/replay/viewer.h"
#include "tests/support/arcade.h"
#include "tests/support/suite.h"
#include "ui/dialogs/score_plot.h"
#include "ui/widgets/time_slider.h"

#include <QLabel>

using namespace Qt::StringLiterals;

namespace arcade::test {

using namespace std::chrono_literals;

/// Replays, as a player meets them.
class ViewerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    static void aResultsReplayPlaysSeeksAndStepsAndChangesNothing()
    {
        Arcade arcade(u"--game kurve"_s);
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
        const QString path = elsewhere.filePath(u"a match"_s);
        Arcade arcade(uR"(--game bricks --record "%1")"_s.arg(path));
        arcade.wait(9s);
        const Match played = arcade.match();
        for (const bool isDropped : {false, true}) {
            arcade.relaunch(isDropped ? QString() : u'"' + path + u'"');
            if (isDropped)
                arcade.drop(path);
            arcade.waitForLoading();
            Arcade::type(Qt::Key_End);
            QVERIFY(arcade.find<Viewer>().match().standsLike(played));
        }
    }
};

ARCADE_SUITE(ViewerTest)

} // namespace arcade::test

#include "viewer_test.moc"
