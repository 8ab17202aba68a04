#include "app/storage/settings.h"

#include "app/ids.h"
#include "ui/language.h"
#include "ui/program_options.h"

#include <QScopedValueRollback>

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

constexpr QLatin1String languageKey("program/language");
constexpr QLatin1String rendererKey("program/renderer");
constexpr QLatin1String geometryKey("program/geometry");
constexpr QLatin1String gameKey("program/game");

QString modeKey(const GameEntry &game)
{
    return game.id() + u"/mode"_s;
}

QString seatsKey(const GameEntry &game, const ModeInfo &mode)
{
    return game.id() + u"/seats."_s + QString::fromStdString(mode.id);
}

QString nameKey(const GameEntry &game, int slot)
{
    return game.id() + u"/name."_s + QString::number(slot + 1);
}

QString optionKey(const QString &section, const std::string &option)
{
    return section + u"/option."_s + QString::fromStdString(option);
}

QString controlKey(const GameEntry &game, const Control &control)
{
    return game.id() + u"/keys."_s + control.id;
}

QString levelSetKey(const GameEntry &game)
{
    return game.id() + u"/levels"_s;
}

QString reachedKey(const GameEntry &game, const LevelSet &set)
{
    return game.id() + u"/reached."_s
           + QString::fromStdString(set.fingerprint.empty() ? "own" : set.fingerprint);
}

/// Between a control's two keys. Any single character could be a key's legend.
constexpr QStringView keySeparator = u" or ";

QString textOf(const Control &control)
{
    QStringList keys{control.keys[0].toString(), control.keys[1].toString()};
    keys.removeAll(QString());
    return keys.join(keySeparator);
}

} // namespace

void Settings::overrideForThisRun(const std::function<void()> &change)
{
    const QScopedValueRollback overriding(m_isOverriding, true);
    change();
}

QString Settings::language() const
{
    const QString code = read(languageKey).toLower();
    return shippedLanguageCodes().contains(code) ? code : QString();
}

void Settings::setLanguage(const QString &code)
{
    write(languageKey, code);
}

Renderer Settings::renderer() const
{
    return rendererWithId(read(rendererKey)).value_or(Renderer::Raster);
}

void Settings::setRenderer(Renderer renderer)
{
    write(rendererKey, rendererIds().at(static_cast<int>(renderer)));
}

Options Settings::program() const
{
    return readOptions(u"program"_s, programOptions());
}

void Settings::setProgram(const Options &options)
{
    writeOptions(u"program"_s, programOptions(), options);
}

QByteArray Settings::windowGeometry() const
{
    return QByteArray::fromHex(read(geometryKey).toLatin1());
}

void Settings::setWindowGeometry(const QByteArray &geometry)
{
    write(geometryKey, QString::fromLatin1(geometry.toHex()));
}

const GameEntry &Settings::lastGame(const Catalogue &catalogue) const
{
    const GameEntry *game = findGame(catalogue, read(gameKey).toLower());
    return game ? *game : *catalogue.first();
}

void Settings::setLastGame(const GameEntry &game)
{
    write(gameKey, game.id());
}

const ModeInfo &Settings::lastMode(const GameEntry &game) const
{
    const ModeInfo *mode = game.info().findMode(toId(read(modeKey(game))));
    return mode ? *mode : game.info().modes.front();
}

void Settings::setLastMode(const GameEntry &game, const std::string &mode)
{
    write(modeKey(game), QString::fromStdString(mode));
}

Setup Settings::setup(const GameEntry &game, const ModeInfo &mode) const
{
    Setup setup = game.info().defaultSetup(mode, options(game));
    const std::optional<std::vector<Seat>> seats = parseSeats(read(seatsKey(game, mode)));
    if (seats && mode.admits(*seats))
        setup.seats = *seats;
    for (int seat = 0; seat < setup.seatCount(); ++seat)
        setup.seats[seat].name =
            read(nameKey(game, setup.slotOf(seat))).left(GameEntry::maxNameLength).toStdString();
    return setup;
}

void Settings::setSeats(const GameEntry &game, const ModeInfo &mode, const std::vector<Seat> &seats)
{
    // A change of the line-up leaves the names alone, so someone who rejoins finds theirs.
    const bool keepsLineUp = seats.size() == setup(game, mode).seats.size();
    setPlayers(game, mode, seats);
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        if (keepsLineUp || !seats[seat].name.empty())
            write(nameKey(game, seats[seat].slotAt(seat)),
                  QString::fromStdString(seats[seat].name));
    }
}

void Settings::setPlayers(const GameEntry &game, const ModeInfo &mode,
                          const std::vector<Seat> &seats)
{
    write(seatsKey(game, mode), formatSeats(seats));
}

Options Settings::options(const GameEntry &game) const
{
    return readOptions(game.id(), game.info().options);
}

void Settings::setOptions(const GameEntry &game, const Options &options)
{
    writeOptions(game.id(), game.info().options, options);
}

QString Settings::levelSetPath(const GameEntry &game) const
{
    return read(levelSetKey(game));
}

void Settings::chooseLevels(const GameEntry &game, const QString &path, int firstLevel)
{
    write(levelSetKey(game), path);
    setOptions(game, {{levelKey, firstLevel}});
}

int Settings::levelReached(const GameEntry &game, const LevelSet &set) const
{
    return std::max(1, read(reachedKey(game, set)).toInt());
}

void Settings::reachLevel(const GameEntry &game, const LevelSet &set, int level)
{
    if (level > levelReached(game, set))
        write(reachedKey(game, set), QString::number(level));
}

Controls Settings::controls(const GameEntry &game) const
{
    Controls controls = game.controls();
    for (Control &control : controls) {
        const QStringList stored = read(controlKey(game, control)).split(keySeparator.toString());
        if (const Key first = Key::fromString(stored.first());
            !first.isNull() && first.isOnPad() == control.isForPad())
            control.keys = {first, Key::fromString(stored.value(1))};
    }
    return arePlayable(controls) ? controls : game.controls();
}

void Settings::setControls(const GameEntry &game, const Controls &controls)
{
    const Controls defaults = game.controls();
    for (qsizetype index = 0; index < controls.size(); ++index) {
        const QString text = textOf(controls[index]);
        write(controlKey(game, controls[index]),
              text == textOf(defaults[index]) ? QString() : text);
    }
}

Options Settings::readOptions(const QString &section, std::span<const OptionSpec> specs) const
{
    Options options;
    for (const OptionSpec &spec : specs)
        options[spec.key] =
            spec.parse(toId(read(optionKey(section, spec.key)))).value_or(spec.defaultValue);
    return options;
}

void Settings::writeOptions(const QString &section, std::span<const OptionSpec> specs,
                            const Options &options)
{
    for (const OptionSpec &spec : specs) {
        if (options.contains(spec.key))
            write(optionKey(section, spec.key),
                  QString::fromStdString(spec.format(options.at(spec.key))));
    }
}

QString Settings::read(const QString &key) const
{
    return m_overrides.value(key, m_store.text(key));
}

void Settings::write(const QString &key, const QString &text)
{
    if (m_isOverriding) {
        m_overrides.insert(key, text);
        return;
    }
    m_overrides.remove(key);
    if (text != m_store.text(key))
        m_store.setText(key, text);
}

} // namespace arcade
