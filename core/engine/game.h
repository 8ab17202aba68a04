#pragma once

#include "core/engine/events.h"
#include "core/engine/game_info.h"
#include "core/engine/input.h"
#include "core/engine/random.h"
#include "core/engine/setup.h"
#include "core/engine/status.h"

#include <concepts>
#include <span>

namespace arcade {

/// The rules of a game: a copyable value that inputs advance, one per seat and tick.
/// isConsistent() states the invariants that no input may break.
template <typename T>
concept Game = std::copyable<T> && std::equality_comparable<T> && std::constructible_from<
    T, Setup> && requires(T &game, const T &seen, Events &events)
{
    {
        T::info()
        } -> std::same_as<const GameInfo &>;
    game.step(std::span<const Input>{}, events);
    {
        seen.status()
        } -> std::same_as<Status>;
    {
        seen.fieldSize()
        } -> std::same_as<Vec2>;
    {
        seen.isConsistent()
        } -> std::same_as<bool>;
};

/// A computer player for one seat. It sees the game as people do and presses the same buttons.
template <typename T, typename PlayedGame>
concept BotFor = std::copyable<T> && std::equality_comparable<T> && std::constructible_from<
    T, int, Player> && requires(T &bot, const PlayedGame &game, Random &random)
{
    {
        bot.think(game, random)
        } -> std::same_as<Input>;
};

} // namespace arcade
