#pragma once

#include "app/storage/store.h"
#include "ui/canvas/surface.h"
#include "ui/game_entry.h"

#include <QHash>

namespace arcade {

/// The user's choices. Every value that is read is valid: a bad one gives way to its default.
class Settings
{
public:
    explicit Settings(Store &store) : m_store(store) {}

    /// What `change` sets holds for this run only, until the user makes a choice of their own.
    void overrideForThisRun(const std::function<void()> &change);

    /// Empty follows the system.
    QString language() const;
    void setLanguage(const QString &code);

    Renderer renderer() const;
    void setRenderer(Renderer renderer);

    /// See programOptions(). Those that are left out keep their value.
    Options program() const;
    void setProgram(const Options &options);

    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray &geometry);

    const GameEntry &lastGame(const Catalogue &catalogue) const;
    void setLastGame(const GameEntry &game);

    const ModeInfo &lastMode(const GameEntry &game) const;
    void setLastMode(const GameEntry &game, const std::string &mode);

    /// A match of that mode with the stored seats and options.
    Setup setup(const GameEntry &game, const ModeInfo &mode) const;
    void setSeats(const GameEntry &game, const ModeInfo &mode, const std::vector<Seat> &seats);
    /// Leaves the names as they are.
    void setPlayers(const GameEntry &game, const ModeInfo &mode, const std::vector<Seat> &seats);

    Options options(const GameEntry &game) const;
    /// Options that are left out keep their value.
    void setOptions(const GameEntry &game, const Options &options);

    /// Empty for the game's own set.
    QString levelSetPath(const GameEntry &game) const;
    void chooseLevels(const GameEntry &game, const QString &path, int firstLevel);
    /// From 1. One more than the set has, once all are done.
    int levelReached(const GameEntry &game, const LevelSet &set) const;
    /// Never lowers it.
    void reachLevel(const GameEntry &game, const LevelSet &set, int level);

    Controls controls(const GameEntry &game) const;
    void setControls(const GameEntry &game, const Controls &controls);

private:
    Options readOptions(const QString &section, std::span<const OptionSpec> specs) const;
    void writeOptions(const QString &section, std::span<const OptionSpec> specs,
                      const Options &options);
    QString read(const QString &key) const;
    void write(const QString &key, const QString &text);

    Store &m_store;
    QHash<QString, QString> m_overrides;
    bool m_isOverriding = false;
};

} // namespace arcade
