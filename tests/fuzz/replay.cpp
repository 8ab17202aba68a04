#include "app/replay/replay.h"

#include "app/catalogue.h"

using namespace arcade;

/// Whatever is accepted must play.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    // With a fresh checksum, or no change would get past it.

    QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    if (bytes.size() > Replay::checksumSize)
        bytes = Replay::sealed(bytes.chopped(Replay::checksumSize));

    const auto parsed = Replay::fromBytes(shippedGames(), bytes);
    if (const auto *replay = std::get_if<Replay>(&parsed)) {
        Playback playback{replay->game->start(replay->setup), replay->tape.begin()};
        playback.runUntil(replay->tape, std::chrono::seconds(5));
        replay->game->brief(replay->setup, {});
        if (!playback.match.isConsistent())
            std::abort();
    }
    return 0;
}
