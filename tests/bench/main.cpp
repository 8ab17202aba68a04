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

    // Those that weigh memory come first, while the process is still small.
    const QStringList chosen = QApplication::arguments().mid(1);
    for (const auto &[name, report] : {std::pair(u"replays"_s, &reportReplays),
                                       {u"window"_s, &reportWindow},
                                       {u"modes"_s, &reportModes},
                                       {u"crowds"_s, &reportCrowdedFrames}}) {
        if (chosen.isEmpty() || chosen.contains(name))
            report();
    }
    return 0;
}
