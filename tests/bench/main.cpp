#include "tests/bench/bench.h"
#include "tests/bench/usage.h"

#include <QApplication>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

using namespace arcade::bench;

double arcade::bench::residentMegabytes()
{
    return Usage::ofProcess(QCoreApplication::applicationPid()).megabytes;
}

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");
    const QTemporaryDir runtimeFolder;
    qputenv("XDG_RUNTIME_DIR", runtimeFolder.path().toLocal8Bit());
    const QApplication application(argc, argv);
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);

    // One to a process, or the memory that one has freed would hide what the next one takes.
    const QMap<QString, void (*)()> reports{{u"modes"_s, reportModes},
                                            {u"crowds"_s, reportCrowdedFrames},
                                            {u"replays"_s, reportReplays},
                                            {u"window"_s, reportWindow},
                                            {u"memory"_s, reportMemory}};
    const auto report = reports.value(QApplication::arguments().value(1));
    if (!report) {
        std::printf("Name one of: %s\n", qPrintable(reports.keys().join(u' ')));
        return EXIT_FAILURE;
    }
    report();
    return EXIT_SUCCESS;
}
