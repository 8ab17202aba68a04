#include "app/cli/command_line.h"

#include "app/ids.h"
#include "ui/language.h"

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

constexpr int mostSeconds = 100 * 60 * 60;

QString flag(const char *option)
{
    return u"--"_s + QLatin1String(option);
}

template <typename Range, typename Projection>
QStringList idsOf(const Range &items, Projection id)
{
    QStringList ids;
    for (const auto &item : items)
        ids.append(QString::fromStdString(std::invoke(id, item)));
    ids.removeDuplicates();
    return ids;
}

} // namespace

CommandLine::CommandLine(const Catalogue &catalogue, const QStringList &arguments)
{
    declareOptions();
    if (!m_parser.parse(arguments))
        refuse(m_parser.errorText() + u' ' + tr("See --help."));
    readRunOptions();
    readFile(catalogue);
    readGame(catalogue);
    readSimulation();

    if (!m_request.error.isEmpty()) {
        m_request.action = Request::Action::Refuse;
    } else if (!m_fileError.isEmpty()) {
        m_request.action = Request::Action::RefuseFile;
        m_request.error = m_fileError;
    } else if (has("help")) {
        m_request.action = Request::Action::ShowHelp;
    } else if (has("version")) {
        m_request.action = Request::Action::ShowVersion;
    } else if (has("list")) {
        m_request.action = Request::Action::List;
    } else if (has("check")) {
        m_request.action = Request::Action::Check;
    } else if (has("simulate")) {
        m_request.action = Request::Action::Simulate;
    }
}

void CommandLine::declareOptions()
{
    const auto declare = [this](const char *names, const QString &meaning,
                                QAnyStringView value = {}) {
        m_parser.addOption({QString::fromLatin1(names).split(u' '), meaning, value.toString()});
    };
    m_parser.setApplicationDescription(
        tr("Five arcade games. Without options, opens the launcher."));
    m_parser.addPositionalArgument(u"FILE"_s, tr("A replay to watch, or a level set to play."),
                                   u"[FILE]"_s);
    declare("h help", tr("Shows this help."));
    declare("v version", tr("Shows the version."));
    declare("list", tr("Lists the games, modes and options."));
    declare("game", tr("Starts a match of this game."), "ID");
    declare("mode", tr("The game’s mode."), "ID");
    declare("seats",
            tr("Who plays, in seat order: human, easy, normal or hard, with commas between."),
            "LIST");
    declare("seed", tr("Fixes chance, so that a match can be repeated."), "N");
    declare("set", tr("Sets an option of the game for this run. May be repeated."), "KEY=VALUE");
    declare("levels", tr("Plays this level set in this run."), "FILE");
    declare("record", tr("Writes the match’s replay to this file."), "FILE");
    declare("check", tr("Prints the result of a replay, or how many levels a level set has."),
            "FILE");
    declare("lang", tr("The language for this run."), shippedLanguageCodes().join(u'|'));
    declare("renderer", tr("How to draw in this run."), rendererIds().join(u'|'));
    declare("fullscreen", tr("Fills the screen in this run."));
    declare("data-dir", tr("Keeps all stored data in this folder."), "DIR");
    declare("simulate",
            tr("Lets computers play at full speed without a window, and prints the result."));
    declare("seconds", tr("Ends a simulation after this much game time."), "N");
    declare("screenshot", tr("Saves a picture of a simulation’s last moment."), "FILE.png");
}

bool CommandLine::has(const char *option) const
{
    return m_parser.isSet(QLatin1String(option));
}

QString CommandLine::value(const char *option) const
{
    return m_parser.value(QLatin1String(option));
}

void CommandLine::refuse(const QString &error)
{
    if (m_request.error.isEmpty())
        m_request.error = error;
}

void CommandLine::refuseValue(const QString &subject, const QString &value,
                              const QStringList &valid)
{
    refuse(
        tr("“%1” is not valid for %2. Valid values: %3.").arg(value, subject, valid.join(u", ")));
}

void CommandLine::readRunOptions()
{
    if (has("lang")) {
        const QString code = QString::fromStdString(toId(value("lang")));
        if (shippedLanguageCodes().contains(code))
            m_request.language = code;
        else
            refuseValue(flag("lang"), value("lang"), shippedLanguageCodes());
    }
    if (has("renderer")) {
        m_request.renderer = rendererWithId(value("renderer"));
        if (!m_request.renderer)
            refuseValue(flag("renderer"), value("renderer"), rendererIds());
    }
    if (has("seed")) {
        // Larger numbers would not survive JSON, where the result repeats the seed.
        constexpr qint64 largest = std::numeric_limits<qint64>::max();
        bool isNumber = false;
        const qint64 seed = value("seed").toLongLong(&isNumber);
        m_request.seed = seed;
        if (!isNumber || seed < 0)
            refuseValue(flag("seed"), value("seed"), {u"0…%1"_s.arg(largest)});
    }
    m_request.recordPath = value("record");
    m_request.fullScreen = has("fullscreen");
    m_request.dataFolder = value("data-dir");
    for (const char *path : {"data-dir", "screenshot", "levels", "check", "record"}) {
        if (has(path) && value(path).isEmpty())
            refuse(tr("%1 needs a path.").arg(flag(path)));
    }
}

void CommandLine::readFile(const Catalogue &catalogue)
{
    const QStringList paths =
        m_parser.values(u"levels"_s) + m_parser.values(u"check"_s) + m_parser.positionalArguments();
    if (paths.size() > 1)
        refuse(tr("Unexpected argument “%1”. See --help.").arg(paths.last()));
    if (paths.size() != 1)
        return;
    Document document = Document::read(catalogue, paths.first());
    m_fileError = document.error;
    m_request.levels = std::move(document.levels);
    m_request.replay = std::move(document.replay);
    if (!m_request.replay) {
        const LevelMode levelMode = findLevelMode(catalogue);
        m_request.game = levelMode.game;
        m_request.mode = levelMode.mode;
    } else if (has("game") || has("levels")) {
        refuse(tr("A replay brings its own game and levels."));
    }
}

void CommandLine::readGame(const Catalogue &catalogue)
{
    const QStringList games =
        idsOf(catalogue, [](const GameEntry *game) { return game->info().id; });
    if (has("game"))
        m_request.game = findGame(catalogue, QString::fromStdString(toId(value("game"))));
    if (!has("game") && !m_request.game) {
        for (const char *option : {"mode", "seats", "set", "simulate"}) {
            if (has(option))
                refuse(
                    tr("%1 needs --game, with one of: %2.").arg(flag(option), games.join(u", ")));
        }
        return;
    }

    if (!m_request.game) {
        refuseValue(flag("game"), value("game"), games);
        return;
    }
    const GameInfo &info = m_request.game->info();
    m_request.mode = has("mode") ? info.findMode(toId(value("mode"))) : &info.modes.front();
    if (!m_request.mode) {
        refuseValue(flag("mode"), value("mode"), idsOf(info.modes, &ModeInfo::id));
        return;
    }
    if (has("seats"))
        readSeats();
    for (const QString &assignment : m_parser.values(u"set"_s))
        readSetting(assignment);
    checkLevels();
}

void CommandLine::checkLevels()
{
    if (!m_request.mode->hasLevels) {
        if (m_request.levels || has("levels"))
            refuse(tr("This mode plays no level sets."));
        return;
    }
    const auto level = m_request.options.find(levelKey);
    if (level == m_request.options.end())
        return;
    // A level's number means nothing without its set, so it does not apply to a stored choice.
    const LevelKit &kit = *m_request.game->levelKit();
    if (!m_request.levels)
        m_request.levels = LevelSource::read(kit, kit.ownPath());
    if (const int count = m_request.levels->levelCount(); count > 0 && level->second > count)
        refuseValue(QLatin1String(levelKey), QString::number(level->second),
                    {u"1…%1"_s.arg(count)});
}

void CommandLine::readSeats()
{
    const ModeInfo &mode = *m_request.mode;
    m_request.seats = parseSeats(value("seats"));
    if (!m_request.seats) {
        refuseValue(flag("seats"), value("seats"), playerIds());
    } else if (const auto count = std::ssize(*m_request.seats);
               count < mode.minSeats || count > mode.maxSeats) {
        refuse(tr("Wrong number of seats in --seats: %1. This mode takes: %2.")
                   .arg(m_request.seats->size())
                   .arg(seatRangeOf(mode)));
    } else if (!mode.admits(*m_request.seats)) {
        refuse(
            tr("The numbers after @ in --seats must rise, up to %1 at most.").arg(mode.maxSeats));
    }
}

void CommandLine::readSetting(const QString &assignment)
{
    const GameInfo &info = m_request.game->info();
    const QString key = assignment.section(u'=', 0, 0);
    const QString text = assignment.section(u'=', 1);
    const OptionSpec *spec = info.findOptionNamed(toId(key), m_request.mode->id);
    if (!spec) {
        refuseValue(flag("set"), key, idsOf(info.options, &OptionSpec::name));
    } else if (const std::optional<int> parsed = spec->parse(toId(text)); !parsed) {
        refuseValue(key, text, valuesOf(*spec));
    } else if (spec->appliesTo(m_request.mode->id)) {
        m_request.options[spec->key] = *parsed;
    } else {
        QStringList modes;
        for (const ModeInfo &mode : info.modes) {
            if (info.findOptionNamed(spec->name, mode.id)->appliesTo(mode.id))
                modes.append(QString::fromStdString(mode.id));
        }
        refuse(tr("%1 has no effect in this mode. Choose one of these with --mode: %2.")
                   .arg(key, modes.join(u", ")));
    }
}

void CommandLine::readSimulation()
{
    for (const char *option : {"seconds", "screenshot"}) {
        if (has(option) && !has("simulate"))
            refuse(tr("%1 needs --simulate.").arg(flag(option)));
    }
    m_request.screenshotPath = value("screenshot");
    if (!has("seconds"))
        return;
    bool isNumber = false;
    const double seconds = value("seconds").toDouble(&isNumber);
    if (isNumber && seconds >= 0 && seconds <= mostSeconds)
        m_request.duration = Ticks(qRound(seconds * ticksPerSecond));
    else
        refuseValue(flag("seconds"), value("seconds"), {u"0…%1"_s.arg(mostSeconds)});
}

QStringList valuesOf(const OptionSpec &spec)
{
    constexpr std::size_t longestList = 12;
    if (spec.values.size() > longestList)
        return {u"%1…%2"_s.arg(spec.values.front()).arg(spec.values.back())};
    return idsOf(spec.values, [&spec](int value) { return spec.format(value); });
}

QString seatRangeOf(const ModeInfo &mode)
{
    return mode.minSeats == mode.maxSeats ? QString::number(mode.minSeats)
                                          : u"%1-%2"_s.arg(mode.minSeats).arg(mode.maxSeats);
}

} // namespace arcade
