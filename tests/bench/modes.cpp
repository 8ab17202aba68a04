#include "app/catalogue.h"
#include "core/engine/timeline.h"
#include "tests/bench/bench.h"
#include "tests/bench/frame_cost.h"

#include <cstdio>

namespace arcade::bench {

namespace {

using namespace std::chrono_literals;

constexpr QSize largeSize(3840, 2160);

/// Game time over real time: with the computers thinking, and again from the tape.
std::pair<double, double> simulationSpeeds(const GameEntry &game, const Setup &setup)
{
    Match match = game.start(setup);
    Tape tape;
    const double playing = millisecondsOf([&] { tape = record(match, 5min); });
    const double replaying = millisecondsOf([&] {
        Playback{game.start(setup), tape.begin()}.runUntil(tape, 1h);
    });
    return {toSeconds(match.elapsed()) * 1000 / playing,
            toSeconds(match.elapsed()) * 1000 / replaying};
}

} // namespace

void reportModes()
{
    std::puts("Hard computers in all seats     times real time    mean us at 1280x720    worst ms");
    std::puts(
        "                                play   replay         tick   picture    tick  4K picture");
    for (const GameEntry *game : shippedGames()) {
        for (const ModeInfo &mode : game->info().modes) {
            const Setup setup = fullTable(*game, mode, Player::Hard);
            const auto [playing, replaying] = simulationSpeeds(*game, setup);
            const FrameCost mean =
                meanOf(frameCosts(*game, game->start(setup), usualSize, 1200, 1));
            const std::vector<FrameCost> large =
                frameCosts(*game, game->start(setup), largeSize, 120 * framesPerSecond, 2);
            std::printf("  %-7s %-9s %16.0f %8.0f %12.1f %9.0f %7.1f %11.1f\n",
                        game->info().id.c_str(), mode.id.c_str(), playing, replaying,
                        500 * mean.rules, 1000 * mean.picture,
                        std::ranges::max(large, {}, &FrameCost::rules).rules / 2,
                        std::ranges::max(large, {}, &FrameCost::picture).picture);
        }
    }
}

} // namespace arcade::bench
