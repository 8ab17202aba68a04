#pragma once

#include "core/blocks/well.h"
#include "core/engine/random.h"
#include "core/engine/ticks.h"

namespace arcade::blocks {

/// The garbage that waits to rise into one well.
class Garbage
{
public:
    explicit Garbage(std::uint64_t seed) : m_random(seed) {}

    int waitingRows() const;
    /// Those that would rise now.
    int ripeRows() const;

    void receive(int rows);
    /// Returns what is left of the attack.
    int cancel(int attack);
    void tick();

    /// The rows of one attack share a hole. Returns false if the well overflowed.
    bool raiseRipeRows(Well &well);
    /// Adds rows at once, each with a hole of its own.
    bool raiseMessyRows(Well &well, int rows);

    bool operator==(const Garbage &) const = default;

private:
    struct Attack
    {
        int rows;
        Countdown untilRipe;

        bool operator==(const Attack &) const = default;
    };

    bool raise(Well &well, int rows);

    Random m_random;
    std::vector<Attack> m_attacks;
    std::optional<int> m_lastHole;
};

} // namespace arcade::blocks
