#include "tests/support/program.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace arcade::test {

/// Runs the built program, with no display and an empty home folder.
class CommandLineTest : public QObject
{
    Q_OBJECT

    struct Run
    {
        explicit Run(const QString &arguments, const QString &locale = u"C.UTF-8"_s)
            : program(arguments, {{u"LC_ALL"_s, locale}})
        {
            program.waitForFinished();
            code = program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1;
            output = QString::fromUtf8(program.readAllStandardOutput());
            errors = QString::fromUtf8(program.readAllStandardError());
        }

        QJsonObject result() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }

        Program program;
        int code;
        QString output;
        QString errors;
    };

private Q_SLOTS:
    static void informationNeedsNoDisplayAndStoresNothing()
    {
        for (const auto &[arguments, expected] :
             {std::pair(u"--help"_s, u"--simulate"_s),
              {u"--version"_s, u"canvas-arcade 0."_s},
              {u"--list"_s, u"--set width=5|10|15 (default 5)"_s}}) {
            const Run run(arguments);
            QCOMPARE(run.code, 0);
            QVERIFY(run.output.contains(expected));
            QVERIFY(QDir(run.program.home().path())
                        .isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
        }
    }

    static void aSimulationRepeatsWithItsSeed_data() { addModeRows(); }
    static void aSimulationRepeatsWithItsSeed()
    {
        const QString arguments =
            argumentsOfRow() + u" --simulate"_s + (isRowEndless() ? u" --seconds 60"_s : QString());
        const Run run(arguments);
        QCOMPARE(run.code, 0);
        QCOMPARE(run.output.count(u'\n'), 1);
        QCOMPARE(Run(arguments).output, run.output);

        const QJsonObject result = run.result();
        QCOMPARE(result[u"game"].toString(), gameOfRow().id());
        QCOMPARE(result[u"mode"].toString().toStdString(), modeOfRow().id);
        QCOMPARE(result[u"seed"].toInt(), 1);
        QCOMPARE(result[u"finished"].toBool(), !isRowEndless());
        QVERIFY(result[u"seconds"].toDouble() > 0);
        QCOMPARE(result[u"scores"].toArray().size(), std::ssize(modeOfRow().defaultSeats));
        QVERIFY(result[u"winners"].isArray());
    }

    static void secondsCutASimulationShortForAScreenshot()
    {
        const Run run(
            u"--game Bricks --mode classic --simulate --seconds 2.5 --screenshot a.png"_s);
        QCOMPARE(run.result()[u"seconds"].toDouble(), 2.5);
        QCOMPARE(run.result()[u"finished"], QJsonValue(false));
        QCOMPARE(run.result()[u"level"].toInt(), 1);
        QCOMPARE(QImage(run.program.home().filePath(u"a.png"_s)).size(), QSize(1280, 720));
    }

    static void aRecordedSimulationChecksToTheSameResult()
    {
        const Run recording(u"--game kurve --mode party --simulate --seconds 30 --record a"_s);
        const QString path = recording.program.home().filePath(u"a"_s);
        QVERIFY(recording.result().contains(u"scores"));
        QCOMPARE(Run(u"--check "_s + path).output, recording.output);
        QFile::resize(path, 500);
        const Run cut(u"--check "_s + path);
        QVERIFY(cut.code == 1 && cut.errors.contains(u"cut off"));
    }

    static void aLevelSetIsCheckedAndPlayed()
    {
        const QString set = QStringLiteral("\"" SOURCE_FOLDER "/resources/levels/CanvasArcade\"");
        QCOMPARE(Run(u"--check "_s + set).output, u"{\"levels\":40}\n"_s);
        QCOMPARE(Run(u"--simulate --seconds 1 --set level=7 --levels "_s + set).result()[u"level"],
                 7);
        for (const QString &arguments :
             {u"--check missing"_s, u"--levels missing"_s, u"missing"_s}) {
            const Run run(arguments);
            QCOMPARE(run.code, 1);
            QVERIFY(run.errors.contains(u"missing: "));
        }
    }

    static void optionsAndSeatsReachTheMatch()
    {
        const Run run(
            u"--game blocks --mode classic --seats HARD --set width=10 --set skill=1 --simulate --seconds 60"_s);
        QVERIFY(run.result()[u"lines"][0].toInt() > 20);
    }

    static void aWrongArgumentIsNamedWithTheValidValues_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *arguments, const char *expected) {
            QTest::newRow(arguments) << QString::fromUtf8(expected);
        };
        row("--game chess", "kurve, blocks, bricks, tennis, spots");
        row("--game tennis --mode golf", "training");
        row("--game tennis --seats human,wizard", "human, easy, normal, hard");
        row("--game kurve --mode classic --seats human", "takes: 2-");
        row("--game blocks --set width=7", "5, 10, 15");
        row("--game blocks --set colour=red", "depth");
        row("--game blocks --set level=21", "1…20");
        row("--game blocks --mode classic --set level=11", "9, 10.");
        row("--game blocks --mode zen --set level=2", "marathon, classic");
        row("--game blocks --set grid", "off, on");
        row("--game spots --simulate --seconds -1", "--seconds");
        row("--game spots --seconds 1", "--simulate");
        row("--game tennis --set width=800", "classic, training");
        row("--game kurve --seats human@3,easy@2", "must rise");
        row("--simulate", "--game");
        row("--seed many", "“many”");
        row("--lang fr", "en, de, ru");
        row("--renderer vulkan", "raster, opengl");
        row("--frobnicate", "frobnicate");
        row("one stray", "“stray”");
        row("--game bricks --set level=41", "1…40");
        row("--game tennis --levels any", "no level sets");
    }
    static void aWrongArgumentIsNamedWithTheValidValues()
    {
        QFETCH(QString, expected);
        const Run run(QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(run.code, 2);
        QVERIFY(run.output.isEmpty());
        QCOMPARE(run.errors.count(u'\n'), 1);
        QVERIFY2(run.errors.contains(expected), qPrintable(run.errors));
    }

    static void anUnwritableScreenshotExitsOne()
    {
        const Run run(u"--game spots --simulate --screenshot missing/a.png"_s);
        QCOMPARE(run.code, 1);
        QVERIFY(run.errors.contains(u"missing/a.png"));
    }

    static void theLanguageFollowsTheSystemUnlessItIsGiven()
    {
        QVERIFY(Run(u"--help"_s, u"de_AT.UTF-8"_s).output.contains(u"Zeigt diese Hilfe"));
        QVERIFY(Run(u"--help"_s, u"fr_FR.UTF-8"_s).output.contains(u"Shows this help"));
        QVERIFY(Run(u"--help --lang ru"_s).output.contains(u"Показать эту справку"));
    }
};

ARCADE_SUITE(CommandLineTest)

} // namespace arcade::test

#include "command_line_test.moc"
