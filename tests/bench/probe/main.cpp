// Measures Canvas Arcade, and the peers that are installed, from outside on an X server of its own.
// Arguments choose the subjects whose names contain them.

#include "tests/bench/probe/measures.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

using namespace arcade::bench;
using namespace std::chrono_literals;

namespace {

struct Subject
{
    QString name;
    /// Program and arguments, after any VARIABLE=value.
    QString command;
    /// Gets it into play, once its window has the usual size.
    std::function<void(Screen &)> begin = [](Screen &screen) { screen.wait(3s); };
    bool movesInJumps = false;
};

QList<Subject> allSubjects()
{
    const auto clickAt = [](QPoint place) {
        return [place](Screen &screen) {
            screen.click(place);
            screen.wait(1500ms);
        };
    };
    const auto pressAfterAWhile = [](const char *key) {
        return [key](Screen &screen) {
            screen.wait(2500ms);
            screen.tap(key);
            screen.wait(300ms);
        };
    };
    const auto pause = [](Screen &screen) {
        screen.tap("p");
        screen.wait(3s);
    };
    const QString arcade = u"canvas-arcade --seed 1 "_s;
    const auto game = [&arcade](const char *id, const char *mode, int seats) {
        return Subject{u"%1 %2"_s.arg(QLatin1String(id), QLatin1String(mode)),
                       arcade
                           + u"--game %1 --mode %2 --seats %3"_s.arg(
                               QLatin1String(id), QLatin1String(mode),
                               QStringList(seats, u"normal"_s).join(u','))};
    };
    QList<Subject> subjects{
        {u"kblocks"_s, u"kblocks"_s, clickAt({50, 38}), true},
        {u"quadrapassel"_s, u"quadrapassel"_s, clickAt({1060, 638}), true},
        {u"kbreakout"_s, u"QT_QUICK_BACKEND=software kbreakout"_s, pressAfterAWhile("space")},
        {u"launcher"_s, arcade},
        {u"paused"_s, arcade + u"--game tennis"_s, pause},
        {u"blocks marathon"_s, arcade + u"--game blocks"_s},
        game("bricks", "campaign", 1),
        game("bricks", "classic", 1),
        game("tennis", "match", 2),
        game("tennis", "doubles", 4),
        game("tennis", "classic", 2),
        game("tennis", "training", 1),
        game("spots", "rush", 1),
        game("spots", "duel", 2),
        game("spots", "classic", 1),
        game("kurve", "classic", 8),
        game("kurve", "party", 8),
        game("kurve", "teams", 8),
        game("kurve", "survival", 8),
        {u"opengl tennis"_s, game("tennis", "match", 2).command + u" --renderer opengl"_s}};
    std::ranges::find(subjects, u"blocks marathon"_s, &Subject::name)->movesInJumps = true;
    return subjects;
}

void measure(const Subject &subject, const QByteArray &display)
{
    const QTemporaryDir home;
    const QStringList folders{QCoreApplication::applicationDirPath(), u"/usr/games"_s,
                              u"/usr/bin"_s};
    QStringList environment{u"DISPLAY="_s + QLatin1String(display),
                            u"HOME="_s + home.path(),
                            u"XDG_RUNTIME_DIR="_s + home.path(),
                            u"LC_ALL=C.UTF-8"_s,
                            u"SDL_AUDIODRIVER=dummy"_s,
                            u"ALSOFT_DRIVERS=null"_s,
                            u"DBUS_SESSION_BUS_ADDRESS="_s
                                + qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS")};
    QStringList words = subject.command.split(u' ', Qt::SkipEmptyParts);
    while (words.first().contains(u'='))
        environment << words.takeFirst();
    const QString program = QStandardPaths::findExecutable(words.takeFirst(), folders);
    if (program.isEmpty())
        return;

    // The first start only fills the caches, and the last one plays.
    constexpr int starts = 4;
    Screen screen(display);
    QList<double> startTimes;
    QProcess process;
    process.setEnvironment(environment);
    for (int start = 0; start < starts; ++start) {
        process.kill();
        process.waitForFinished();
        screen.wait(100ms);
        const Instant launched = Instant::clock::now();
        process.start(program, words);
        const std::optional<double> time = timeToFirstPicture(screen, launched);
        if (!time)
            qFatal("%s showed no picture", qPrintable(subject.name));
        if (start > 0)
            startTimes << *time;
    }
    screen.wait(500ms);
    screen.resizeWindow({1280, 720});
    screen.wait(500ms);
    subject.begin(screen);
    const Load load = watch(screen, process.processId(), 4s);
    const QString latency =
        subject.movesInJumps ? QString::number(keyToPixel(screen), 'f', 2) : QString();
    std::printf("%-16s %8.0f %7.1f %7.0f %8.0f %8.1f %9.0f %7s\n", qPrintable(subject.name),
                quantile(startTimes, 0.5), load.cpuPercent, load.megabytes, load.framesPerSecond,
                load.frameGap, load.wakeUpsPerSecond, qPrintable(latency));
    std::fflush(stdout);
    process.kill();
    process.waitForFinished();
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QProcess server;
    server.start(u"Xvfb"_s,
                 u"-displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset"_s.split(u' '));
    if (!server.waitForReadyRead())
        qFatal("Cannot start Xvfb");
    const QByteArray display = ':' + server.readAll().trimmed();

    std::puts("                 start ms   CPU %      MB frames/s  gap p99 wake-ups/s  key ms");
    const QStringList chosen = QCoreApplication::arguments().mid(1);
    for (const Subject &subject : allSubjects()) {
        if (chosen.isEmpty() || std::ranges::any_of(chosen, [&](const QString &word) {
                return subject.name.contains(word);
            }))
            measure(subject, display);
    }
    server.terminate();
    server.waitForFinished();
    return 0;
}
