#pragma once

#include "app/catalogue.h"
#include "app/files.h"
#include "app/seed.h"
#include "app/storage/storage.h"
#include "ui/blocks/entry.h"

#include <QTemporaryDir>

namespace arcade::test {

/// A data folder, with one file to begin with if a name is given.
struct DataFolder : QTemporaryDir
{
    explicit DataFolder(const QString &name = {}, const QByteArray &contents = {})
    {
        if (!name.isEmpty()
            && !(QDir().mkpath(QFileInfo(filePath(name)).path())
                 && writeFile(filePath(name), contents).isEmpty()))
            qFatal("Cannot write %s", qPrintable(name));
    }

    Storage open() const { return {path(), shippedGames()}; }
    QByteArray read(const QString &name) const
    {
        return readFile(filePath(name), Replay::maxBytes).bytes;
    }
};

inline Setup classicOf(const GameEntry &game, const Options &options = {})
{
    return game.info().defaultSetup(*game.info().findMode("classic"), options);
}

/// A result in classic Blocks.
inline Result solo(int score, const std::string &name = {}, const Options &rules = {})
{
    Setup setup = classicOf(blocks::entry(), rules);
    setup.seats = {{Player::Human, name}};
    return {setup, QDateTime::currentDateTime(), {score}, {}, freshId(), std::chrono::minutes(1)};
}

/// A tape of classic Blocks, for tests that only store it.
inline Replay idleFor(Ticks length = {})
{
    return Replay::of(blocks::entry(), blocks::entry().start(classicOf(blocks::entry())),
                      *Tape::fromBytes({}, 1, length));
}

inline ResultTable soloTable(const Storage &storage)
{
    return storage.results.tableFor(blocks::entry(), classicOf(blocks::entry()));
}

} // namespace arcade::test
