#include "app/catalogue.h"
#include "app/replay/replay.h"
#include "tests/bench/bench.h"
#include "ui/kurve/entry.h"

namespace arcade::bench {
namespace {

using namespace std::chrono_literals;

/// An eight-seat party that nobody can win, so that it lasts as long as is needed.
Replay endlessParty(Ticks length)
{
    const GameEntry &game = kurve::entry();
    Match match = game.start(
        fullTable(game, *game.info().findMode("party"), Player::Normal, {{"target", 1'000'000}}));
    Tape tape = record(match, length);
    return Replay::of(game, match, std::move(tape));
}

} // namespace

void reportReplays()
{
    std::puts("An eight-seat Kurve party on tape");
    for (const std::chrono::hours length : {1h, 10h}) {
        const Replay replay = endlessParty(length);
        const double resuming = millisecondsOf(
            [&] { Timeline(replay.game->start(replay.setup), replay.tape, Replay::longest); });
        const double saving = millisecondsOf([&] { std::make_shared<Replay>(replay); });

        const double before = residentMegabytes();
        const Timeline timeline(replay.game->start(replay.setup), replay.tape,
                                Timeline::usualSpacing);
        const double held = residentMegabytes() - before;
        double slowestSeek = 0;
        for (int snapshot = 1; snapshot <= 70; ++snapshot) {
            const Ticks farthest =
                snapshot * static_cast<int>(length.count()) * Timeline::usualSpacing - Ticks(1);
            slowestSeek = std::max(slowestSeek, millisecondsOf([&] { timeline.at(farthest); }));
        }
        std::printf("  %2d h: file %.1f MB, resuming %.0f ms, a save holds up play %.2f ms, viewer "
                    "+%.0f MB, slowest seek %.0f ms\n",
                    static_cast<int>(length.count()),
                    static_cast<double>(replay.toBytes().size()) / 1e6, resuming, saving, held,
                    slowestSeek);
    }
}

} // namespace arcade::bench
