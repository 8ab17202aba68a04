#pragma once

#include "tests/support/data_folder.h"

#include <QProcess>
#include <QTest>

namespace arcade::test {

/// The built program, running with no display and an empty home folder.
class Program : public QProcess
{
public:
    /// Arguments are split as by a shell.
    explicit Program(const QString &arguments, const QMap<QString, QString> &variables = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_DATA_HOME",
                                 "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
            environment.remove(QLatin1String(name));
        for (const char *name : {"HOME", "XDG_RUNTIME_DIR"})
            environment.insert(QLatin1String(name), m_home.path());
        for (const auto &[name, value] : variables.asKeyValueRange())
            environment.insert(name, value);
        setProcessEnvironment(environment);
        setWorkingDirectory(m_home.path());
        start(QStringLiteral(PROGRAM_PATH), splitCommand(arguments));
    }

    ~Program() override
    {
        // Before its home goes.
        kill();
        waitForFinished();
    }

    const DataFolder &home() const { return m_home; }

    /// For a program whose data folder is its home. The save shows that its match is running.
    bool waitForSave() const
    {
        return QTest::qWaitFor([this] { return !m_home.open().archive.unfinished().isEmpty(); },
                               60'000);
    }

    /// Returns whether it ended by itself and without an error when it was asked to.
    bool askToEnd()
    {
        terminate();
        return waitForFinished() && exitStatus() == NormalExit && exitCode() == 0;
    }

private:
    DataFolder m_home;
};

} // namespace arcade::test
