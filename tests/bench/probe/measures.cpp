#include "tests/bench/probe/measures.h"

#include "tests/bench/usage.h"

#include <QSet>

namespace arcade::bench {
namespace {

using namespace std::chrono_literals;

/// Whether an area the size of a block differs strongly, which a ticking clock does not.
bool hasJumped(const Screen::Pixels &before, const Screen::Pixels &after)
{
    int changed = 0;
    for (qsizetype index = 0; index < std::min(before.size(), after.size()); ++index) {
        int distance = 0;
        for (const int shift : {0, 8, 16})
            distance += std::abs(static_cast<int>(before[index] >> shift & 255)
                                 - static_cast<int>(after[index] >> shift & 255));
        changed += distance > 120 ? 1 : 0;
    }
    return changed >= 20;
}

} // namespace

std::optional<double> timeToFirstPicture(Screen &screen, Instant launched)
{
    while (screen.waitForDrawing(launched + 20s)) {
        const Instant drawn = Instant::clock::now();
        const Screen::Pixels pixels = screen.findWindow() ? screen.sample() : Screen::Pixels();
        if (QSet(pixels.begin(), pixels.end()).size() > 4)
            return Milliseconds(drawn - launched).count();
    }
    return std::nullopt;
}

Load watch(Screen &screen, qint64 process, std::chrono::seconds time)
{
    const Usage before = Usage::ofProcess(process);
    QList<double> gaps;
    std::optional<Instant> lastFrame;
    Instant lastDrawing;
    for (const Instant end = Instant::clock::now() + time;
         Instant::clock::now() < end && screen.waitForDrawing(end);) {
        // Drawings that close together are one frame.
        const Instant now = Instant::clock::now();
        if (now - std::exchange(lastDrawing, now) < 2ms)
            continue;
        if (lastFrame)
            gaps.append(Milliseconds(now - *lastFrame).count());
        lastFrame = now;
    }
    const Usage after = Usage::ofProcess(process);
    const auto seconds = static_cast<double>(time.count());
    return {(after.cpuMilliseconds - before.cpuMilliseconds) / seconds / 10,
            (after.wakeUps - before.wakeUps) / seconds, static_cast<double>(gaps.size()) / seconds,
            quantile(gaps, 0.99), after.megabytes};
}

double keyToPixel(Screen &screen)
{
    QList<double> times;
    for (int press = 0; press < 30; ++press) {
        // At uneven times, so that no game's own beat is favoured.
        screen.wait(90ms + press * 37ms % 60);
        const Screen::Pixels before = screen.sample();
        screen.waitForDrawing({});
        const char *key = press % 2 == 0 ? "Left" : "Right";
        const Instant pressed = Instant::clock::now();
        screen.setKey(key, true);
        while (Instant::clock::now() < pressed + 150ms && screen.waitForDrawing(pressed + 150ms)) {
            const Instant drawn = Instant::clock::now();
            if (hasJumped(before, screen.sample())) {
                times.append(Milliseconds(drawn - pressed).count());
                break;
            }
        }
        screen.setKey(key, false);
    }
    return quantile(times, 0.5);
}

double quantile(QList<double> values, double share)
{
    std::ranges::sort(values);
    return values.value(static_cast<qsizetype>(share * static_cast<double>(values.size())));
}

} // namespace arcade::bench
