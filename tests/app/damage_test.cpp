#include "tests/support/data_folder.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace Qt::StringLiterals;

namespace arcade::test {

/// Stored files that are damaged, newer or cannot be written.
class DamageTest : public QObject
{
    Q_OBJECT

    /// What the user is told in one run of the program.
    static QStringList toldWhile(
        const DataFolder &folder, const std::function<void(Storage &)> &use = [](Storage &) {})
    {
        Storage storage = folder.open();
        const QSignalSpy problems(&storage.scribe, &Scribe::problemFound);
        use(storage);
        for (int round = 0; round < 2; ++round) {
            QCoreApplication::processEvents();
            storage.scribe.finish();
        }
        QStringList told;
        for (const QVariantList &problem : problems)
            told << problem.first().toString();
        return told;
    }

    static QByteArray threeResults()
    {
        const DataFolder folder;
        for (const int score : {1, 2, 3})
            folder.open().results.add(blocks::entry(), blocksResult(score));
        return folder.read(u"results.ini"_s);
    }

    static QList<QByteArray> setAsideIn(const DataFolder &folder, const QString &subfolder = u"."_s)
    {
        QList<QByteArray> copies;
        for (const QString &name : QDir(folder.filePath(subfolder)).entryList({u"*.damaged-*"_s}))
            copies << folder.read(subfolder + u'/' + name);
        return copies;
    }

private Q_SLOTS:
    static void aLockLeftByAKilledCopyCostsNoResult()
    {
        const DataFolder folder;
        QFile lock(folder.filePath(u"results.ini.guard"_s));
        QVERIFY(lock.open(QIODevice::WriteOnly));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addSecs(-3),
                                 QFileDevice::FileModificationTime));
        lock.close();

        const QStringList told = toldWhile(folder, [](Storage &storage) {
            storage.results.add(blocks::entry(), blocksResult(9));
        });
        QCOMPARE(told, QStringList());
        QCOMPARE(blocksTable(folder.open()).results.size(), 1);
    }

    static void damagedResultsAreSetAsideAndWhatIsReadableIsKept_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("readable");
        const QByteArray whole = threeResults();
        const qsizetype third = whole.indexOf("00000003-");
        QTest::newRow("empty") << QByteArray() << 0;
        QTest::newRow("zero-filled") << QByteArray(whole.size(), 0) << 0;
        QTest::newRow("cut within a line") << whole.left(third + 60) << 2;
        QTest::newRow("cut between lines") << whole.left(third) << 2;
        QTest::newRow("a hole") << QByteArray(whole).replace(third + 30, 20, QByteArray(20, 0))
                                << 2;
        QTest::newRow("a garbled entry") << QByteArray(whole).replace("[3]", "[3") << 2;
        QTest::newRow("stray text") << whole + "this is no entry\n" << 3;
    }
    static void damagedResultsAreSetAsideAndWhatIsReadableIsKept()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(int, readable);
        const DataFolder folder(u"results.ini"_s, bytes);
        const QStringList told = toldWhile(folder, [](Storage &storage) {
            storage.results.add(blocks::entry(), blocksResult(9));
        });
        QCOMPARE(told.size(), 1);
        QVERIFY(told.first().contains(u"results.ini.damaged-"));
        QCOMPARE(setAsideIn(folder), QList{bytes});
        QCOMPARE(toldWhile(folder), QStringList());
        QCOMPARE(blocksTable(folder.open()).results.size(), readable + 1);
    }

    static void anOpenQuoteCostsOnlyItsOwnLine()
    {
        const DataFolder folder(u"settings.ini"_s, "[program]\nrenderer=\"opengl\nlanguage=de\n");
        QCOMPARE(toldWhile(folder).size(), 1);
        QCOMPARE(folder.open().settings.language(), u"de"_s);
    }

    static void aFileSavedOnWindowsIsNoDamage()
    {
        const DataFolder folder(u"settings.ini"_s,
                                "\xEF\xBB\xBF[program]\r\n; 5\" disk\r\nlanguage=de");
        QCOMPARE(toldWhile(folder,
                           [](Storage &storage) {
                               storage.settings.setProgram({{"mute", 1}});
                               storage.settingsFile.save();
                           }),
                 QStringList());
        QCOMPARE(folder.open().settings.language(), u"de"_s);
        QCOMPARE(toldWhile(DataFolder(u"results.ini"_s,
                                      "\xEF\xBB\xBF" + threeResults().replace("\n", "\r\n"))),
                 QStringList());
    }

    static void aNewerFileIsLeftAloneWithOneMessage()
    {
        for (const auto &[name, newer] :
             {std::pair(u"results.ini"_s, "[format]\nversion=2\n"),
              {u"saved/a.arcade-replay"_s, "CANVAS-ARCADE-REPLAY 2\n"}}) {
            const DataFolder folder(name, newer);
            const QStringList told = toldWhile(folder, [](Storage &storage) {
                storage.results.add(blocks::entry(), blocksResult(1));
                storage.results.add(blocks::entry(), blocksResult(2));
                QCOMPARE(blocksTable(storage).results.size(), 2);
            });
            QCOMPARE(told.size(), 1);
            QVERIFY(told.first().contains(u"newer version"));
            QCOMPARE(folder.read(name), newer);
        }
    }

    static void aDamagedSaveIsSetAsideAndCostsNoResult()
    {
        const DataFolder folder(u"saved/a.arcade-replay"_s, QByteArray(100, 0));
        QVERIFY(writeFile(folder.filePath(u"results.ini"_s), threeResults()).isEmpty());
        QCOMPARE(toldWhile(folder).size(), 1);
        QCOMPARE(setAsideIn(folder, u"saved"_s).size(), 1);
        QCOMPARE(toldWhile(folder), QStringList());
        QCOMPARE(blocksTable(folder.open()).results.size(), 3);
    }

    static void aFolderThatCannotBeWrittenGivesOneMessageAndPlayGoesOn()
    {
        // A file in the folder's place stops even root.
        const DataFolder folder(u"data"_s, "in the way");
        Storage storage(folder.filePath(u"data"_s), shippedGames());
        const QSignalSpy problems(&storage.scribe, &Scribe::problemFound);
        const Replay replay = idleReplay();
        storage.settings.setLanguage(u"de"_s);
        storage.settingsFile.save();
        storage.archive.save(u"a"_s, replay);
        storage.addResult(blocksResult(1), replay);
        storage.scribe.finish();
        QCoreApplication::processEvents();
        QCOMPARE(problems.count(), 1);
        QCOMPARE(blocksTable(storage).results.size(), 1);
        QVERIFY(std::holds_alternative<Replay>(
            storage.archive.load(storage.archive.unfinished().first())));
    }

    static void aSaveOutlivesAResultThatCouldNotBeWritten()
    {
        const DataFolder folder(u"results.ini"_s, "[format]\nversion=2\n");
        toldWhile(folder, [](Storage &storage) {
            const Result result = blocksResult(1);
            storage.archive.save(result.id, idleReplay(std::chrono::seconds(1)));
            storage.results.add(blocks::entry(), result);
            storage.archive.discard(result.id, storage.resultsFile.writtenCheck());
        });
        QCOMPARE(folder.open().archive.unfinished().size(), 1);
    }

    static void aMatchThatAnotherCopyHasPlayedOnIsNotTakenForShort()
    {
        const DataFolder folder;
        folder.open().archive.save(u"a"_s, idleReplay(std::chrono::seconds(10)));
        toldWhile(folder, [&folder](Storage &storage) {
            folder.open().archive.save(u"a"_s, idleReplay(std::chrono::minutes(30)));
            storage.archive.makeRoomFor(blocks::entry());
        });
        QCOMPARE(folder.open().archive.unfinished().size(), 1);
    }
};

ARCADE_SUITE(DamageTest)

} // namespace arcade::test

#include "damage_test.moc"
