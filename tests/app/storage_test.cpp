#include "app/storage/storage.h"
#include "tests/support/suite.h"
#include "ui/blocks/entry.h"
#include "ui/tennis/entry.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace arcade::test {

class StorageTest : public QObject
{
    Q_OBJECT

    struct Folder : QTemporaryDir
    {
        explicit Folder(const QString &name = {}, const QByteArray &contents = {})
        {
            QFile file(filePath(name));
            if (!name.isEmpty() && file.open(QIODevice::WriteOnly))
                file.write(contents);
        }

        QByteArray read(const QString &name) const
        {
            QFile file(filePath(name));
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        }
    };

    static Setup classicOf(const GameEntry &game, const Options &options = {})
    {
        return game.info().defaultSetup(*game.info().findMode("classic"), options);
    }

    static Result solo(int score, const std::string &name = {}, const Options &rules = {})
    {
        Setup setup = classicOf(blocks::entry(), rules);
        setup.seats = {{Player::Human, name}};
        return {setup, QDateTime::currentDateTime(), {score}};
    }

    static QList<Result> bestIn(const Storage &storage)
    {
        return storage.results.tableFor(blocks::entry(), classicOf(blocks::entry())).results;
    }

private Q_SLOTS:
    static void invalidValuesGiveWayToTheirDefaults()
    {
        const Folder folder(
            u"settings.ini"_s,
            "[program]\nlanguage=klingon\nrenderer=7\ngeometry=zz\n"
            "[blocks]\nmode=banana\noption.width=11\noption.grid=banana\noption.depth=25\n"
            "seats.classic=human,human,human\nkeys.left1=KeyP\n");
        const Storage storage(folder.path());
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
        const Folder folder(u"settings.ini"_s,
                            "\xEF\xBB\xBF[Program]\r\n\r\n Language = DE "
                            "\r\n[blocks]\r\nOption.Grid=True\r\nname.1=a, b\r\n");
        Storage storage(folder.path());
        const GameEntry &game = blocks::entry();
        QCOMPARE(storage.settings.language(), u"de"_s);
        QCOMPARE(storage.settings.options(game).at("grid"), 1);
        QCOMPARE(storage.settings.setup(game, game.info().modes[0]).seats[0].name,
                 std::string("a, b"));

        storage.settings.setLanguage(u"ru"_s);
        storage.settingsFile.save();
        const Folder copy(u"settings.ini"_s, folder.read(u"settings.ini"_s));
        QCOMPARE(Storage(copy.path()).settings.language(), u"ru"_s);
    }

    static void filesCarryTheirFormatVersion()
    {
        const Folder folder;
        Storage(folder.path()).results.add(blocks::entry(), solo(1));
        Storage(folder.path()).settings.setLanguage(u"de"_s);
        for (const QString &name : {u"settings.ini"_s, u"results.ini"_s})
            QVERIFY(folder.read(name).contains("[format]\nversion=1"));
    }

    static void aNewerFileIsLeftAlone()
    {
        const QByteArray newer = "[format]\nversion=2\n";
        const Folder folder(u"results.ini"_s, newer);
        Storage storage(folder.path());
        const QSignalSpy failures(&storage.resultsFile, &Store::savingFailed);
        storage.results.add(blocks::entry(), solo(1));
        storage.results.add(blocks::entry(), solo(2));
        QCOMPARE(folder.read(u"results.ini"_s), newer);
        QCOMPARE(failures.count(), 1);
        QCOMPARE(bestIn(storage).size(), 2);
    }

    static void aDamagedFileIsCopiedBeforeItIsWritten()
    {
        const QByteArray damaged = "[blocks\nthis is no entry\n";
        const Folder folder(u"results.ini"_s, damaged);
        Storage(folder.path()).results.add(blocks::entry(), solo(1));
        const QStringList copies = QDir(folder.path()).entryList({u"*.damaged-*"_s});
        QCOMPARE(copies.size(), 1);
        QCOMPARE(folder.read(copies.first()), damaged);
    }

    static void theTopTenRankANewScoreAboveEqualOnes()
    {
        const Folder folder;
        Storage storage(folder.path());
        for (int score = 1; score <= 10; ++score)
            QCOMPARE(storage.results.add(blocks::entry(), solo(10 * score, "old")).rank, 1);
        QCOMPARE(storage.results.add(blocks::entry(), solo(5)).rank, std::nullopt);
        QCOMPARE(storage.results.add(blocks::entry(), solo(90, "new")).rank, 2);

        const QList<Result> best = bestIn(storage);
        QCOMPARE(best.size(), 10);
        QCOMPARE(best[1].setup.seats[0].name, std::string("new"));
        QCOMPARE(best.last().scores, std::vector{20});
        QCOMPARE(storage.resultsFile.keysIn(u"blocks"_s).size(), 10);
    }

    static void onlyRulesSplitTheTables()
    {
        const Folder folder;
        Storage storage(folder.path());
        storage.results.add(blocks::entry(), solo(1));
        storage.results.add(blocks::entry(), solo(2, {}, {{"grid", 1}}));
        storage.results.add(blocks::entry(), solo(3, {}, {{"width", 10}}));
        QCOMPARE(storage.results.tablesOf(blocks::entry()).size(), 2);
        QCOMPARE(bestIn(storage).size(), 2);
    }

    static void computersSetNoRecords()
    {
        const Folder folder;
        Storage storage(folder.path());
        Result result = solo(9999);
        result.setup.seats = {{Player::Hard}};
        QCOMPARE(storage.results.add(blocks::entry(), result).rank, std::nullopt);
        QVERIFY(bestIn(storage).isEmpty());
    }

    static void duelsKeepTheLastHundredNewestFirst()
    {
        const Folder folder;
        Storage storage(folder.path());
        for (int match = 1; match <= 103; ++match)
            storage.results.add(
                tennis::entry(),
                {classicOf(tennis::entry()), QDateTime::currentDateTime(), {match, 200}});
        const QList<Result> recent =
            storage.results.tableFor(tennis::entry(), classicOf(tennis::entry())).results;
        QCOMPARE(recent.size(), 100);
        QCOMPARE(recent.first().scores[0], 103);
        QCOMPARE(recent.last().scores[0], 4);
    }

    static void twoRunningCopiesKeepEachOthersResults()
    {
        const Folder folder;
        Storage one(folder.path());
        Storage other(folder.path());
        one.results.add(blocks::entry(), solo(1));
        other.results.add(blocks::entry(), solo(2));
        QCOMPARE(bestIn(Storage(folder.path())).size(), 2);
    }
};

ARCADE_SUITE(StorageTest)

} // namespace arcade::test

#include "storage_test.moc"
