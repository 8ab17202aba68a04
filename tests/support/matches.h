#pragma once

#include "ui/game_entry.h"

namespace arcade::test {

/// `options` holds only those that differ from the defaults.
inline Match matchOf(const GameEntry &game, std::string_view mode, std::vector<Seat> seats,
                     std::uint64_t seed = 0, const Options &options = {})
{
    Setup setup = game.info().defaultSetup(*game.info().findMode(mode), options);
    setup.seats = std::move(seats);
    setup.seed = seed;
    return game.start(setup);
}

} // namespace arcade::test
