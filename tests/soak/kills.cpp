// Kills a process that stores results, at random moments, and checks that none is ever lost.

#include "tests/support/data_folder.h"
#include "tests/support/samples.h"

#include <QProcess>
#include <QTextStream>
#include <QThread>

using namespace Qt::StringLiterals;

using namespace arcade;

namespace {

/// Prints each result's id once it is on the disk. A new table for each few keeps them all.
[[noreturn]] void storeForever(const QString &folder)
{
    Storage storage(folder, shippedGames());
    const Replay replay = test::idleReplay();
    for (Random random(freshSeed());;) {
        const int level = random.between(1, 10);
        const int skill = random.between(1, 3);
        const Result result = test::blocksResult(
            1, {}, {{"level", level}, {"skill", skill}, {"width", 5 * random.between(1, 3)}});
        storage.archive.save(result.id, replay);
        storage.addResult(result, replay);
        storage.archive.discard(result.id);
        storage.scribe.finish();
        QTextStream(stdout) << result.id << Qt::endl;
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().size() > 1)
        storeForever(QCoreApplication::arguments().at(1));

    constexpr int kills = 200;
    const test::DataFolder folder;
    Random random(1);
    QStringList stored;
    qsizetype lost = 0;
    for (int kill = 0; kill < kills; ++kill) {
        QProcess writer;
        writer.start(QCoreApplication::applicationFilePath(), {folder.path()});
        writer.waitForReadyRead();
        QThread::usleep(random.between(0, 40'000));
        writer.kill();
        writer.waitForFinished();
        stored += QString::fromLatin1(writer.readAll()).split(u'\n', Qt::SkipEmptyParts);

        const IniFile file =
            IniFile::read(folder.filePath(u"results.ini"_s), IniFile::Kind::Counted);
        const QString keys = file.texts.keys().join(u' ');
        lost += std::ranges::count_if(stored,
                                      [&keys](const QString &id) { return !keys.contains(id); });
        lost += file.condition == IniFile::Condition::Sound ? 0 : 1;
    }
    QTextStream(stdout) << kills << " kills, " << stored.size() << " results, " << lost
                        << " lost\n";
    return lost == 0 && stored.size() >= kills ? EXIT_SUCCESS : EXIT_FAILURE;
}
