#pragma once

#include "tests/bench/probe/measures.h"
#include "tests/bench/probe/subjects.h"

#include <QProcess>
#include <QTemporaryDir>

namespace arcade::bench {

/// Runs one subject again and again, in a home folder of its own, and gathers its figures.
class Trial
{
public:
    explicit Trial(Subject subject);

    const Subject &subject() const { return m_subject; }
    bool isInstalled() const { return !m_program.isEmpty(); }

    /// Starts it a few times, and plays once.
    void run(Screen &screen);

    /// Medians over all runs. The key's time is 0 except for falling blocks.
    double startTime() const { return quantile(m_startTimes, 0.5); }
    double keyTime() const { return quantile(m_keyTimes, 0.5); }
    double median(double Load::*figure) const;

private:
    /// Returns the time to the first picture.
    double launch(QProcess &process, Screen &screen) const;

    Subject m_subject;
    QTemporaryDir m_home;
    QString m_program;
    QStringList m_arguments;
    QStringList m_environment;
    QList<double> m_startTimes;
    QList<double> m_keyTimes;
    QList<Load> m_loads;
};

} // namespace arcade::bench
