#include "app/levels/level_source.h"
#include "ui/bricks/entry.h"

using namespace arcade;

/// Whatever is accepted must survive saving unchanged, and must play.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const GameEntry &game = bricks::entry();
    const QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    const LevelSource source = LevelSource::parse(*game.levelKit(), {}, bytes);
    if (!source.isValid())
        return 0;
    if (game.levelKit()->read(*source.set.text).text != *source.set.text)
        std::abort();

    Setup setup = game.info().defaultSetup(game.info().modes.front());
    setup.seats = {{Player::Hard}};
    setup.levels = source.set;
    Match match = game.start(setup);
    match.runUntil(std::chrono::seconds(3));
    if (!match.isConsistent())
        std::abort();
    return 0;
}
