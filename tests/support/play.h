#pragma once

#include "core/engine/game.h"

#include <optional>

/// Shorthand for telling a story about a game's rules.
namespace arcade::test {

/// A match of people in one mode. `options` holds only those that differ from the defaults.
template <Game G>
Setup setupOf(std::string_view mode, Options options = {}, std::uint64_t seed = 1,
              std::optional<std::size_t> seatCount = {})
{
    Setup setup = G::info().defaultSetup(*G::info().findMode(mode), std::move(options));
    setup.seed = seed;
    setup.seats.assign(seatCount.value_or(setup.seats.size()), {});
    return setup;
}

/// Holds the same inputs for a while. Seats that are left out do nothing.
template <Game G>
Events play(G &game, std::chrono::duration<double> duration, std::vector<Input> inputs = {})
{
    inputs.resize(game.status().scores.size());
    Events events;
    for (auto time = std::chrono::round<Ticks>(duration); time > Ticks::zero(); --time)
        game.step(inputs, events);
    return events;
}

/// Returns how long it took, which is `limit` if the condition never held.
template <Game G, typename Condition>
Ticks playUntil(G &game, Condition holds, std::vector<Input> inputs = {},
                Ticks limit = std::chrono::minutes(1))
{
    Ticks time{};
    for (; time < limit && !holds(); ++time)
        play(game, Ticks(1), inputs);
    return time;
}

/// One tick down and one tick up, in the first seat.
template <Game G>
void tap(G &game, Button button, Vec2 pointer = {})
{
    play(game, Ticks(1), {{{button}, Point::at(pointer)}});
    play(game, Ticks(1), {{{}, Point::at(pointer)}});
}

/// That of 15 degrees. A ball that flies flatter takes too long to get anywhere.
inline constexpr double flattestSlope = 0.268;

inline bool near(double one, double other, double tolerance = 1e-6)
{
    return std::abs(one - other) <= tolerance;
}

} // namespace arcade::test
