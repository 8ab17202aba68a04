#include "tests/support/data_folder.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "ui/tennis/entry.h"

using namespace Qt::StringLiterals;

namespace arcade::test {

class StorageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    static void invalidValuesGiveWayToTheirDefaults()
    {
        const DataFolder folder(
            u"settings.ini"_s,
            "[program]\nlanguage=klingon\nrenderer=7\ngeometry=zz\n"
            "[blocks]\nmode=banana\noption.width=11\noption.grid=banana\noption.depth=25\n"
            "seats.classic=human,human,human\nkeys.left1=KeyP\n");
        const Storage storage = folder.open();
        const GameEntry &game = blocks::entry();
        QCOMPARE(storage.settings.language(), QString());
        QCOMPARE(storage.settings.renderer(), Renderer::Raster);
        QCOMPARE(&storage.settings.lastMode(game), &game.info().modes.front());
        QCOMPARE(mainKeys(storage.settings.controls(game)), mainKeys(game.controls()));

        Setup expected = classicOf(game);
        expected.options["depth"] = 25;
        QVERIFY(storage.settings.setup(game, *game.info().findMode("classic")) == expected);
    }

    static void aFileEditedByHandReadsLikeACleanOne()
    {
        const DataFolder folder(u"settings.ini"_s,
                                "\xEF\xBB\xBF[Program]\r\n\r\n Language = DE "
                                "\r\n[blocks]\r\nOption.Grid=True\r\nname.1=a, b\r\n");
        Storage storage = folder.open();
        const GameEntry &game = blocks::entry();
        QCOMPARE(storage.settings.language(), u"de"_s);
        QCOMPARE(storage.settings.options(game).at("grid"), 1);
        QCOMPARE(storage.settings.setup(game, game.info().modes[0]).seats[0].name,
                 std::string("a, b"));

        storage.settings.setLanguage(u"ru"_s);
        storage.settingsFile.save();
        storage.scribe.finish();
        const DataFolder copy(u"settings.ini"_s, folder.read(u"settings.ini"_s));
        QCOMPARE(copy.open().settings.language(), u"ru"_s);
    }

    static void filesCarryTheirFormatVersion()
    {
        const DataFolder folder;
        folder.open().results.add(blocks::entry(), blocksResult(1));
        folder.open().settings.setLanguage(u"de"_s);
        for (const QString &name : {u"settings.ini"_s, u"results.ini"_s})
            QVERIFY(folder.read(name).contains("\nversion=1"));
    }

    static void theTopTenRankANewScoreAboveEqualOnes()
    {
        const DataFolder folder;
        Storage storage = folder.open();
        for (int score = 1; score <= 10; ++score)
            QCOMPARE(storage.results.add(blocks::entry(), blocksResult(10 * score, "old")).rank, 1);
        QCOMPARE(storage.results.add(blocks::entry(), blocksResult(5)).rank, std::nullopt);
        QCOMPARE(storage.results.add(blocks::entry(), blocksResult(90, "new")).rank, 2);

        const QList<Result> best = blocksTable(storage).results;
        QCOMPARE(best.size(), 10);
        QCOMPARE(best[1].setup.seats[0].name, std::string("new"));
        QCOMPARE(best.last().scores, std::vector{20});
    }

    static void onlyRulesSplitTheTables()
    {
        const DataFolder folder;
        Storage storage = folder.open();
        storage.results.add(blocks::entry(), blocksResult(1));
        storage.results.add(blocks::entry(), blocksResult(2, {}, {{"grid", 1}}));
        storage.results.add(blocks::entry(), blocksResult(3, {}, {{"width", 10}}));
        QCOMPARE(storage.results.tablesOf(blocks::entry()).size(), 2);
        QCOMPARE(blocksTable(storage).results.size(), 2);
    }

    static void computersSetNoRecords()
    {
        const DataFolder folder;
        Storage storage = folder.open();
        Result result = blocksResult(9999);
        result.setup.seats = {{Player::Hard}};
        QCOMPARE(storage.results.add(blocks::entry(), result).rank, std::nullopt);
        QVERIFY(blocksTable(storage).results.isEmpty());
    }

    static void duelsKeepTheLastHundredNewestFirst()
    {
        const DataFolder folder;
        Storage storage = folder.open();
        for (int match = 1; match <= 103; ++match)
            storage.results.add(tennis::entry(), {classicOf(tennis::entry()),
                                                  QDateTime::currentDateTime(),
                                                  {match, 200},
                                                  {},
                                                  freshId()});
        const QList<Result> recent =
            storage.results.tableFor(tennis::entry(), classicOf(tennis::entry())).results;
        QCOMPARE(recent.size(), 100);
        QCOMPARE(recent.first().scores[0], 103);
        QCOMPARE(recent.last().scores[0], 4);
    }

    static void twoRunningCopiesKeepEachOthersResults()
    {
        const DataFolder folder;
        Storage one = folder.open();
        Storage other = folder.open();
        one.results.add(blocks::entry(), blocksResult(1));
        other.results.add(blocks::entry(), blocksResult(2));
        one.scribe.finish();
        other.scribe.finish();
        QCOMPARE(blocksTable(folder.open()).results.size(), 2);
        QCOMPARE(folder.open().results.totalsOf(blocks::entry()).matches, 2);
    }

    static void aMatchEntersTheResultsOnceOnly()
    {
        const DataFolder folder;
        const Result result = blocksResult(1);
        {
            Storage one = folder.open();
            Storage other = folder.open();
            other.results.add(blocks::entry(), blocksResult(2));
            other.results.add(blocks::entry(), result);
            one.results.add(blocks::entry(), result);
            one.results.add(blocks::entry(), result);
            one.archive.save(result.id, idleReplay());
        }
        const Storage storage = folder.open();
        QCOMPARE(blocksTable(storage).results.size(), 2);
        QVERIFY(storage.archive.unfinished().isEmpty());
    }

    static void theLastHundredAndTheRecordsKeepTheirReplays()
    {
        const DataFolder folder(u"replays/mine.arcade-replay"_s, "exported");
        Storage storage = folder.open();
        const Replay replay = idleReplay();
        QStringList ids;
        for (int match = 0; match < 120; ++match) {
            const Result result = blocksResult(1000 - match);
            storage.addResult(result, replay);
            ids << result.id;
        }
        storage.scribe.finish();
        for (int match = 0; match < 120; ++match)
            QCOMPARE(storage.archive.replayPath(ids[match]).isEmpty(), match >= 10 && match < 20);
        QCOMPARE(storage.results.totalsOf(blocks::entry()).time, std::chrono::hours(2));

        storage.clearResults(blocks::entry());
        storage.scribe.finish();
        QCOMPARE(QDir(folder.filePath(u"replays"_s)).entryList(QDir::Files),
                 QStringList(u"mine.arcade-replay"_s));
    }
};

ARCADE_SUITE(StorageTest)

} // namespace arcade::test

#include "storage_test.moc"
