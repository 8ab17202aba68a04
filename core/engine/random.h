#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace arcade {

/// Seeded chance that is the same on every platform. The standard fixes its engines but not its
/// distributions, so those are written here.
///
/// Draw once per expression: the order in which operands are evaluated is up to the compiler.
class Random
{
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    /// Both ends included.
    int between(int lowest, int highest);
    double uniform(double lowest, double highest);
    /// From -1 to 1 and most often near 0, like the error of a human hand.
    double slip();
    bool oneIn(int count) { return between(1, count) == 1; }
    int sign() { return oneIn(2) ? 1 : -1; }

    template <typename Items>
    const auto &pick(const Items &items)
    {
        return items[between(0, static_cast<int>(items.size()) - 1)];
    }

    template <typename Item>
    void shuffle(std::vector<Item> &items)
    {
        for (int last = static_cast<int>(items.size()) - 1; last > 0; --last)
            std::swap(items[last], items[between(0, last)]);
    }

    bool operator==(const Random &) const = default;

private:
    std::mt19937_64 m_engine;
};

} // namespace arcade
