#pragma once

#include "app/document.h"
#include "ui/canvas/surface.h"

#include <QCommandLineParser>

namespace arcade {

/// What the command line asks for, checked against the catalogue.
struct Request
{
    enum class Action {
        OpenWindow,
        Simulate,
        Check,
        List,
        ShowHelp,
        ShowVersion,
        Refuse,
        RefuseFile
    };

    Action action = Action::OpenWindow;
    /// One line, for the two refusals.
    QString error;

    /// Both null, or both set.
    const GameEntry *game = nullptr;
    const ModeInfo *mode = nullptr;
    std::optional<std::vector<Seat>> seats;
    /// Only those that were given.
    Options options;
    std::optional<std::uint64_t> seed;

    std::optional<LevelSource> levels;
    std::optional<Replay> replay;
    QString recordPath;

    std::optional<Ticks> duration;
    QString screenshotPath;

    QString language;
    std::optional<Renderer> renderer;
    bool fullScreen = false;
    QString dataFolder;
};

/// Needs no application object, so a wrong argument is reported even without a display. Its texts
/// are in the language that is installed when it is constructed.
class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(arcade::CommandLine)

public:
    CommandLine(const Catalogue &catalogue, const QStringList &arguments);

    const Request &request() const { return m_request; }
    QString helpText() const { return m_parser.helpText(); }

private:
    void declareOptions();
    bool has(const char *option) const;
    QString value(const char *option) const;
    /// Keeps the first error only.
    void refuse(const QString &error);
    void refuseValue(const QString &subject, const QString &value, const QStringList &valid);

    void readRunOptions();
    void readFile(const Catalogue &catalogue);
    void readGame(const Catalogue &catalogue);
    void readSeats();
    void readSetting(const QString &assignment);
    void checkLevels();
    void readSimulation();

    QCommandLineParser m_parser;
    Request m_request;
    /// Told only if the arguments themselves are right.
    QString m_fileError;
};

/// The valid values of an option, as they are typed.
QStringList valuesOf(const OptionSpec &spec);
/// How many seats a mode takes, as "2" or "2-6".
QString seatRangeOf(const ModeInfo &mode);

} // namespace arcade
