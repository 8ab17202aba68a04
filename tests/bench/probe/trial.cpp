#include "tests/bench/probe/trial.h"

#include <QCoreApplication>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace arcade::bench {

using namespace std::chrono_literals;

namespace {

void end(QProcess &process)
{
    process.kill();
    process.waitForFinished();
}

} // namespace

Trial::Trial(Subject subject)
    : m_subject(std::move(subject)),
      m_arguments(m_subject.command.split(u' ', Qt::SkipEmptyParts)),
      m_environment{u"HOME="_s + m_home.path(),
                    u"XDG_RUNTIME_DIR="_s + m_home.path(),
                    u"LC_ALL=C.UTF-8"_s,
                    u"SDL_AUDIODRIVER=dummy"_s,
                    u"ALSOFT_DRIVERS=null"_s,
                    u"DBUS_SESSION_BUS_ADDRESS="_s
                        + qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS")}
{
    while (m_arguments.first().contains(u'='))
        m_environment << m_arguments.takeFirst();
    m_program = QStandardPaths::findExecutable(
        m_arguments.takeFirst(),
        {QCoreApplication::applicationDirPath(), u"/usr/games"_s, u"/usr/bin"_s});
}

void Trial::run(Screen &screen)
{
    constexpr int timedStarts = 3;
    QProcess process;
    process.setEnvironment(m_environment + QStringList{u"DISPLAY="_s + screen.name()});
    // The first start only fills the caches.
    launch(process, screen);
    for (int start = 0; start < timedStarts; ++start) {
        end(process);
        m_startTimes << launch(process, screen);
    }

    screen.wait(500ms);
    screen.resizeWindow(usualWindowSize);
    screen.wait(500ms);
    m_subject.begin(screen);
    m_loads << watch(screen, process.processId(), 4s);
    if (m_subject.play == Subject::Play::FallingBlocks)
        m_keyTimes << keyToPixel(screen);
    // Doing nothing would score best.
    const bool shouldMove =
        m_subject.play == Subject::Play::Balls || m_subject.play == Subject::Play::Curves;
    if (process.waitForFinished(0) || m_keyTimes.contains(0.0)
        || (shouldMove && m_loads.last().framesPerSecond == 0))
        qFatal("%s did not play", qPrintable(m_subject.name));
    end(process);
}

double Trial::median(double Load::*figure) const
{
    QList<double> values;
    for (const Load &load : m_loads)
        values << load.*figure;
    return quantile(values, 0.5);
}

double Trial::launch(QProcess &process, Screen &screen) const
{
    screen.wait(100ms);
    const Instant launched = Instant::clock::now();
    process.start(m_program, m_arguments);
    const std::optional<double> time = timeToFirstPicture(screen, launched);
    if (!time)
        qFatal("%s showed no picture", qPrintable(m_subject.name));
    return *time;
}

} // namespace arcade::bench
