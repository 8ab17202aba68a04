#pragma once

#include "core/bricks/bricks.h"
#include "tests/support/play.h"

/// Levels drawn as text, for stories about the campaign of Bricks.
namespace arcade::test::walls {

using bricks::Bonus;
using bricks::Bricks;
using Rows = std::vector<std::string>;

/// The rows start at the ceiling.
inline bricks::Level levelOf(const Rows &brickRows, const Rows &bonusRows = {})
{
    bricks::Level level{"Ann", "First"};
    for (const auto &[rows, layer] :
         {std::pair(&brickRows, &level.bricks), {&bonusRows, &level.bonuses}}) {
        for (std::size_t row = 0; row < rows->size(); ++row)
            std::ranges::copy((*rows)[row], &layer->at(row * bricks::Level::columns));
    }
    return level;
}

inline Setup campaignOf(std::vector<bricks::Level> levels, std::size_t seats = 1)
{
    Setup setup = setupOf<Bricks>("campaign", {}, 1, seats);
    setup.levels.text =
        std::make_shared<std::string>(bricks::LevelFile{.levels = std::move(levels)}.format());
    return setup;
}

/// A match that a test arranges before it plays on. A brick in the top right corner keeps the level
/// going.
struct Layout
{
    explicit Layout(const Rows &brickRows = {}, const Rows &bonusRows = {})
    {
        bricks::Level level = levelOf(brickRows, bonusRows);
        level.bricks[13] = 'c';
        setup = campaignOf({level});
        now = Bricks(setup).position();
    }

    Layout &ball(Vec2 place, Vec2 direction)
    {
        now.balls = {{{{place}, direction, 6}}};
        return *this;
    }
    /// Straight up into the cell of that column and row.
    Layout &ballBelow(int column, int row)
    {
        return ball({column * 40 + 20.0, row * 20 + 30.0}, {0, -1});
    }
    Layout &with(Bonus power, Ticks time = std::chrono::minutes(10))
    {
        now.powers[power] = Countdown(time);
        return *this;
    }
    /// It is caught in the first tick.
    Layout &catching(Bonus bonus)
    {
        now.pickups.push_back({{now.rackets[0].body.position}, bonus});
        return *this;
    }

    Bricks after(std::chrono::duration<double> time, std::vector<Input> inputs = {}) const
    {
        Bricks game(setup, now);
        play(game, time, std::move(inputs));
        return game;
    }

    Setup setup;
    bricks::Position now;
};

inline const Ball &ballOf(const Bricks &game)
{
    return game.position().balls.front().ball;
}

} // namespace arcade::test::walls
