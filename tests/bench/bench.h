#pragma once

#include "ui/game_entry.h"

#include <QElapsedTimer>

#include <cstdio>

/// Each report prints one table.
namespace arcade::bench {

void reportModes();
void reportCrowdedFrames();
void reportReplays();
void reportWindow();
void reportMemory();

/// The mode with one kind of player in every seat.
inline Setup fullTable(const GameEntry &game, const ModeInfo &mode, Player player,
                       const Options &options = {})
{
    Setup setup = game.info().defaultSetup(mode, options);
    setup.seats.assign(mode.maxSeats, {player});
    return setup;
}

template <typename Work>
double millisecondsOf(Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double residentMegabytes();

} // namespace arcade::bench
