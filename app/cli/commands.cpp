#include "app/cli/commands.h"

#include "app/files.h"
#include "app/seed.h"
#include "app/setup_json.h"
#include "ui/canvas/compositor.h"
#include "ui/canvas/stage.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

/// Some modes have no end for a player who makes no mistake.
constexpr Ticks longestOpenSimulation = std::chrono::hours(10);
constexpr QSize screenshotSize(1280, 720);

ExitCode succeed(const QString &output)
{
    QTextStream(stdout) << output.trimmed() << u'\n';
    return Success;
}

ExitCode fail(ExitCode code, const QString &cause)
{
    QTextStream(stderr) << QCoreApplication::applicationName() << ": " << cause << u'\n';
    return code;
}

QString listingOf(const Catalogue &catalogue)
{
    QStringList lines;
    for (const GameEntry *game : catalogue) {
        lines << u"%1: %2"_s.arg(game->id(), game->title());
        for (const ModeInfo &mode : game->info().modes) {
            lines << u"  "_s
                         + CommandLine::tr("--mode %1: %2; seats: %3")
                               .arg(QString::fromStdString(mode.id), game->modeText(mode.id).title,
                                    seatRangeOf(mode));
        }
        for (const OptionSpec &spec : game->info().options) {
            lines << u"  "_s
                         + CommandLine::tr("--set %1=%2 (default %3)")
                               .arg(QString::fromStdString(spec.name), valuesOf(spec).join(u'|'),
                                    QString::fromStdString(spec.format(spec.defaultValue)));
            for (const std::string &mode : spec.modes)
                lines.last() += u" [%1]"_s.arg(QString::fromStdString(mode));
        }
    }
    return lines.join(u'\n');
}

QString resultLineOf(const Match &match)
{
    const Status &status = match.status();
    QJsonObject json;
    json[u"game"] = QString::fromStdString(match.setup().game);
    json[u"mode"] = QString::fromStdString(match.setup().mode);
    json[u"seed"] = static_cast<qint64>(match.setup().seed);
    json[u"seconds"] = std::round(toSeconds(match.elapsed()) * 1000) / 1000;
    json[u"finished"] = status.finished;
    json[u"scores"] = toJson(status.scores);
    json[u"winners"] = toJson(status.winners);
    for (const auto &[name, detail] : status.details) {
        const int *single = std::get_if<int>(&detail);
        json[QString::fromStdString(name)] =
            single ? QJsonValue(*single) : toJson(std::get<std::vector<int>>(detail));
    }
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

/// Returns a message for the user if that failed.
QString writeReplay(const QString &path, const Replay &replay)
{
    if (replay.fitsAFile())
        return writeFile(path, replay.toBytes());
    return CommandLine::tr(
        "The match is too long for a replay, which holds 24 hours and 32 MB at most.");
}

QByteArray screenshotOf(const GameEntry &game, const Match &match)
{
    Stage stage(game.createView(), game.brief(match.setup(), game.controls()));
    QBuffer png;
    Compositor::render(stage.compose({match}, screenshotSize, 1)).save(&png, "png");
    return png.data();
}

ExitCode simulate(const Request &request)
{
    const GameEntry &game = *request.game;
    Setup setup = game.info().defaultSetup(*request.mode, request.options);
    setup.seats = request.seats.value_or(std::vector<Seat>(setup.seats.size(), {Player::Normal}));
    setup.seed = request.seed.value_or(freshSeed());

    if (request.levels)
        setup.levels = request.levels->set;

    Match match = game.start(setup);

    const Ticks limit = request.duration.value_or(longestOpenSimulation);
    QString error;
    if (request.recordPath.isEmpty()) {
        match.runUntil(limit);
    } else {
        Tape tape = record(match, limit);
        error = writeReplay(request.recordPath, Replay::of(game, match, std::move(tape)));
    }
    if (error.isEmpty() && !request.screenshotPath.isEmpty())
        error = writeFile(request.screenshotPath, screenshotOf(game, match));
    return error.isEmpty() ? succeed(resultLineOf(match)) : fail(FileFailure, error);
}

ExitCode check(const Request &request)
{
    if (request.levels)
        return succeed(uR"({"levels":%1})"_s.arg(request.levels->levelCount()));
    const Replay &replay = *request.replay;
    Playback playback{replay.game->start(replay.setup), replay.tape.begin()};
    playback.runUntil(replay.tape, replay.tape.length());
    return replay.endsLike(playback.match) ? succeed(resultLineOf(playback.match))
                                           : fail(FileFailure, Replay::mismatchText());
}

} // namespace

ExitCode runCommand(const Catalogue &catalogue, const CommandLine &commandLine)
{
    const Request &request = commandLine.request();
    switch (request.action) {
    case Request::Action::ShowHelp:
        return succeed(commandLine.helpText());
    case Request::Action::ShowVersion:
        return succeed(QCoreApplication::applicationName() + u' '
                       + QCoreApplication::applicationVersion());
    case Request::Action::List:
        return succeed(listingOf(catalogue));
    case Request::Action::Simulate:
        return simulate(request);
    case Request::Action::Check:
        return check(request);
    case Request::Action::RefuseFile:
        return fail(FileFailure, request.error);
    case Request::Action::Refuse:
    case Request::Action::OpenWindow:
        break;
    }
    return fail(WrongArgument, request.error);
}

} // namespace arcade
