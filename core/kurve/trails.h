#pragma once

#include "core/kurve/curve.h"

#include <span>
#include <vector>

namespace arcade::kurve {

struct TrailPoint
{
    Vec2 place;
    double radius = 0;
    /// Its curve's distance covered when it was laid.
    double travelled = 0;
    /// The seat whose colour it has.
    int colour = 0;
    /// False where a line begins.
    bool joinsPrevious = true;
    /// The points on both sides of a gap are drawn but harmless.
    bool deadly = true;

    bool operator==(const TrailPoint &) const = default;
};

/// How far a trail has been read. It notices when the trail has been erased or is another round's.
struct Bookmark
{
    std::size_t count = 0;
    Vec2 last{};

    static Bookmark atEndOf(std::span<const TrailPoint> trail)
    {
        return trail.empty() ? Bookmark{} : Bookmark{trail.size(), trail.back().place};
    }
    bool isIn(std::span<const TrailPoint> trail) const
    {
        return count <= trail.size() && atEndOf(trail.first(count)) == *this;
    }

    bool operator==(const Bookmark &) const = default;
};

/// Everything drawn in a round. A grid keeps a test for contact equally quick on a full field.
class Trails
{
public:
    Trails() = default;
    Trails(int seatCount, Vec2 fieldSize);

    std::span<const TrailPoint> of(int seat) const { return m_points[seat]; }

    /// Lays a point under the curve's head.
    void extend(int seat, const Curve &curve);
    /// Both end the seat's line at its last point. Only a gap makes the loose ends harmless.
    void openGap(int seat);
    void cut(int seat) { m_nextJoint[seat] = Joint::Cut; }

    /// A disc to test. The newest stretch of its owner's trail does not count, as the head has
    /// only just left it.
    struct Disc
    {
        Vec2 centre;
        double radius = 0;
        std::optional<int> owner{};
        double travelled = 0;
    };
    bool touch(const Disc &disc) const;

    bool operator==(const Trails &) const = default;

private:
    enum class Joint { Line, Cut, Gap };

    /// A link in the chain of one grid cell's points.
    struct Entry
    {
        int seat;
        int index;
        int next;

        bool operator==(const Entry &) const = default;
    };

    int columnOf(double x) const;
    int rowOf(double y) const;
    bool touch(const Disc &disc, const Entry &entry) const;

    std::vector<std::vector<TrailPoint>> m_points;
    std::vector<Joint> m_nextJoint;
    int m_columns = 0;
    int m_rows = 0;
    std::vector<int> m_firstInCell;
    std::vector<Entry> m_entries;
    /// How far from a point its piece of trail can be.
    double m_reach = 0;
};

} // namespace arcade::kurve
