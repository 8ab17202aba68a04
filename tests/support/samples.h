#pragma once

#include "app/seed.h"
#include "app/storage/storage.h"
#include "ui/blocks/entry.h"

namespace arcade::test {

inline Setup classicOf(const GameEntry &game, const Options &options = {})
{
    return game.info().defaultSetup(*game.info().findMode("classic"), options);
}

/// A result in classic Blocks.
inline Result blocksResult(int score, const std::string &name = {}, const Options &rules = {})
{
    Setup setup = classicOf(blocks::entry(), rules);
    setup.seats = {{Player::Human, name}};
    return {setup, QDateTime::currentDateTime(), {score}, {}, freshId(), std::chrono::minutes(1)};
}

/// A tape of classic Blocks, for tests that only store it.
inline Replay idleReplay(Ticks length = {})
{
    return Replay::of(blocks::entry(), blocks::entry().start(classicOf(blocks::entry())),
                      *Tape::fromBytes({}, 1, length));
}

inline ResultTable blocksTable(const Storage &storage)
{
    return storage.results.tableFor(blocks::entry(), classicOf(blocks::entry()));
}

} // namespace arcade::test
