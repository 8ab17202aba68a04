#pragma once

#include "core/kurve/curve.h"

#include <span>
#include <vector>

namespace arcade::kurve {

struct TrailPoint
{
    Vec2 place;
    /// False for the first point of a round and the first after a gap.
    bool joinsPrevious = true;
    /// The points on both sides of a gap are drawn but harmless.
    bool deadly = true;

    bool operator==(const TrailPoint &) const = default;
};

/// Everything drawn in a round. A grid keeps a test for contact equally quick on a full field.
class Trails
{
public:
    explicit Trails(int seatCount = 0);

    std::span<const TrailPoint> of(int seat) const { return m_points[seat]; }

    void extend(int seat, Vec2 place);
    /// Ends the seat's line at its last point. The next point begins a new one.
    void openGap(int seat);

    /// Whether a deadly point lies closer than `distance` to the head of `seat` at `place`.
    /// That seat's newest points do not count, as the head has only just left them.
    bool threaten(int seat, Vec2 place, double distance) const;

    bool operator==(const Trails &) const = default;

private:
    /// A link in the chain of one grid cell's points.
    struct Entry
    {
        int seat;
        int index;
        int next;

        bool operator==(const Entry &) const = default;
    };

    std::vector<std::vector<TrailPoint>> m_points;
    std::vector<bool> m_inGap;
    std::vector<int> m_firstInCell;
    std::vector<Entry> m_entries;
};

} // namespace arcade::kurve
