#include "core/bricks/bot.h"
#include "core/bricks/bricks.h"
#include "core/kurve/bot.h"
#include "core/kurve/kurve.h"
#include "tests/bench/bench.h"
#include "tests/bench/frame_cost.h"
#include "ui/bricks/entry.h"
#include "ui/kurve/entry.h"

#include <cstdio>

namespace arcade::bench {

namespace {

/// Covers the field with parallel lines, but for a clearing in which the heads run side by side.
kurve::Position crowded(const Setup &setup, bool isFull)
{
    const kurve::Kurve game(setup);
    kurve::Position position = game.position();
    kurve::Round &round = position.round;
    const Vec2 size = game.fieldSize();
    position.phase = kurve::Phase::Running;
    round.untilPickup = {};
    round.trails = kurve::Trails(setup.seatCount(), size);

    const Rect clearing{{20, 20}, {330, 300}};
    for (int line = 1; isFull && line * 9 < size.y; ++line) {
        const int seat = line % setup.seatCount();
        kurve::Curve pen = round.curves[seat];
        pen.travelled = -1e6;
        round.trails.cut(seat);
        const double y = line * 9;
        for (Vec2 place{y < clearing.max.y ? clearing.max.x : 5, y}; place.x < size.x;
             place.x += kurve::pointSpacing) {
            pen.head = {place};
            pen.travelled += kurve::pointSpacing;
            round.trails.extend(seat, pen);
        }
    }
    for (int seat = 0; seat < setup.seatCount(); ++seat) {
        round.curves[seat].head = {clearing.min + Vec2{10, 15.0 + 34 * seat}};
        round.curves[seat].heading = {};
        round.trails.cut(seat);
        round.trails.extend(seat, round.curves[seat]);
    }
    return position;
}

/// Twenty balls fly into a wall of nothing but explosives, each with a bonus.
Match storm()
{
    bricks::Level level;
    level.bricks.fill('*');
    level.bonuses.fill('2');
    const GameInfo &info = bricks::Bricks::info();
    Setup setup = info.defaultSetup(info.modes.front());
    setup.levels.text =
        std::make_shared<std::string>(bricks::LevelFile{.levels = {level, level}}.format());
    bricks::Position position = bricks::Bricks(setup).position();
    position.balls.clear();
    for (int ball = 1; ball <= 20; ++ball)
        position.balls.push_back({{{{26.0 * ball, 400}}, {ball - 10.0, -20}, 6}});
    return Match::resume<bricks::Bricks, bricks::Bot>(setup, {setup, position});
}

} // namespace

void reportCrowdedFrames()
{
    std::puts("A frame of an eight-seat Kurve party, in us");
    const GameEntry &game = kurve::entry();
    for (const Player player : {Player::Human, Player::Normal, Player::Hard}) {
        const Setup setup = fullTable(game, *game.info().findMode("party"), player);
        const auto cost = [&](bool isFull) {
            const Match match =
                Match::resume<kurve::Kurve, kurve::Bot>(setup, {setup, crowded(setup, isFull)});
            return 1000 * meanOf(frameCosts(game, match, usualSize, 60, 9)).total();
        };
        std::printf("  %-7s empty field %4.0f   full field %4.0f\n", idOf(player).data(),
                    cost(false), cost(true));
    }
    const std::vector<FrameCost> costs = frameCosts(bricks::entry(), storm(), usualSize, 240, 2);
    std::printf("The worst frame of 20 balls in 252 explosive bricks: %.1f ms\n",
                std::ranges::max(costs, {}, &FrameCost::total).total());
}

} // namespace arcade::bench
