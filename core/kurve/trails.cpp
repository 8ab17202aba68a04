#include "core/kurve/trails.h"

#include <algorithm>
#include <utility>

namespace arcade::kurve {
namespace {

/// The original's newest nine points.
constexpr double shortestExemption = 9 * pointSpacing;
constexpr double gridCellSize = 16;
constexpr int endOfChain = -1;

} // namespace

Trails::Trails(int seatCount, Vec2 fieldSize)
    : m_points(seatCount),
      m_nextJoint(seatCount, Joint::Cut),
      m_columns(static_cast<int>(fieldSize.x / gridCellSize) + 1),
      m_rows(static_cast<int>(fieldSize.y / gridCellSize) + 1),
      m_firstInCell(static_cast<std::size_t>(m_columns) * m_rows, endOfChain)
{}

void Trails::extend(int seat, const Curve &curve)
{
    const Vec2 place = curve.head.position;
    std::vector<TrailPoint> &points = m_points[seat];
    int &first = m_firstInCell[rowOf(place.y) * m_columns + columnOf(place.x)];
    m_entries.push_back({seat, static_cast<int>(points.size()), first});
    first = static_cast<int>(m_entries.size()) - 1;

    const Joint joint = std::exchange(m_nextJoint[seat], Joint::Line);
    const double length = joint == Joint::Line ? curve.travelled - points.back().travelled : 0;
    m_reach = std::max(m_reach, curve.traits.radius + length);
    points.push_back({place, curve.traits.radius, curve.travelled, curve.traits.colour,
                      joint == Joint::Line, joint != Joint::Gap});
}

void Trails::openGap(int seat)
{
    m_points[seat].back().deadly = false;
    m_nextJoint[seat] = Joint::Gap;
}

bool Trails::touch(const Disc &disc) const
{
    const Rect near = Rect{disc.centre, disc.centre}.grownBy(disc.radius + m_reach);
    const int lastRow = rowOf(near.max.y);
    const int lastColumn = columnOf(near.max.x);
    for (int row = rowOf(near.min.y); row <= lastRow; ++row) {
        for (int column = columnOf(near.min.x); column <= lastColumn; ++column) {
            int link = m_firstInCell[row * m_columns + column];
            for (; link != endOfChain; link = m_entries[link].next) {
                if (touch(disc, m_entries[link]))
                    return true;
            }
        }
    }
    return false;
}

int Trails::columnOf(double x) const
{
    return std::clamp(static_cast<int>(x / gridCellSize), 0, m_columns - 1);
}

int Trails::rowOf(double y) const
{
    return std::clamp(static_cast<int>(y / gridCellSize), 0, m_rows - 1);
}

bool Trails::touch(const Disc &disc, const Entry &entry) const
{
    const TrailPoint &point = m_points[entry.seat][entry.index];
    const double farthest = disc.radius + m_reach;
    if ((point.place - disc.centre).lengthSquared() > farthest * farthest || !point.deadly)
        return false;

    const double contact = disc.radius + point.radius;
    const double exemption = std::max(shortestExemption, 2 * contact + pointSpacing);
    if (entry.seat == disc.owner && disc.travelled - point.travelled < exemption)
        return false;
    // The line between two points counts too, or a thin curve could slip between them.
    const TrailPoint &before = m_points[entry.seat][entry.index - (point.joinsPrevious ? 1 : 0)];
    return distanceToSegment(disc.centre, before.deadly ? before.place : point.place, point.place)
           < contact;
}

} // namespace arcade::kurve
