#pragma once

#include "core/bricks/bricks.h"
#include "ui/bricks/entry.h"

namespace arcade::test {

enum Outcome { Finished, Lost, Endless, Inconsistent };

/// Lets the hard computer player play one level. An empty set stands for the game's own.
inline Outcome playLevel(const LevelSet &set, int level)
{
    const GameInfo &info = bricks::entry().info();
    Setup setup = info.defaultSetup(info.modes.front(), {{levelKey, level}});
    setup.seats = {{Player::Hard}};
    setup.levels = set;
    Match match = bricks::entry().start(setup);
    const auto &game = match.game<bricks::Bricks>();
    for (Events events; game.position().level == level && !game.isLevelOver(); events.clear()) {
        if (match.status().finished)
            return Lost;
        if (match.elapsed() > std::chrono::hours(1))
            return Endless;
        match.step({}, events);
        if (!match.isConsistent())
            return Inconsistent;
    }
    return Finished;
}

} // namespace arcade::test
