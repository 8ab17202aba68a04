#include "core/kurve/trails.h"

#include <algorithm>

namespace arcade::kurve {
namespace {

constexpr int exemptOwnPoints = 9;
constexpr double cellSize = 14;
constexpr int cellsPerSide = static_cast<int>(field.size().x / cellSize);
constexpr int endOfChain = -1;

int cellAlong(double coordinate)
{
    return std::clamp(static_cast<int>(coordinate / cellSize), 0, cellsPerSide - 1);
}

} // namespace

Trails::Trails(int seatCount)
    : m_points(seatCount),
      m_inGap(seatCount),
      m_firstInCell(std::size_t{cellsPerSide} * cellsPerSide, endOfChain)
{}

void Trails::extend(int seat, Vec2 place)
{
    std::vector<TrailPoint> &points = m_points[seat];
    int &first = m_firstInCell[cellAlong(place.y) * cellsPerSide + cellAlong(place.x)];
    m_entries.push_back({seat, static_cast<int>(points.size()), first});
    first = static_cast<int>(m_entries.size()) - 1;

    const bool endsGap = m_inGap[seat];
    points.push_back({place, !points.empty() && !endsGap, !endsGap});
    m_inGap[seat] = false;
}

void Trails::openGap(int seat)
{
    m_points[seat].back().deadly = false;
    m_inGap[seat] = true;
}

bool Trails::threaten(int seat, Vec2 place, double distance) const
{
    const auto firstExempt = std::ssize(m_points[seat]) - exemptOwnPoints;
    const auto threatens = [&](const Entry &entry) {
        const TrailPoint &point = m_points[entry.seat][entry.index];
        return (point.place - place).lengthSquared() < distance * distance && point.deadly
               && (entry.seat != seat || entry.index < firstExempt);
    };

    const int lastRow = cellAlong(place.y + distance);
    const int lastColumn = cellAlong(place.x + distance);
    for (int row = cellAlong(place.y - distance); row <= lastRow; ++row) {
        for (int column = cellAlong(place.x - distance); column <= lastColumn; ++column) {
            int link = m_firstInCell[row * cellsPerSide + column];
            for (; link != endOfChain; link = m_entries[link].next) {
                if (threatens(m_entries[link]))
                    return true;
            }
        }
    }
    return false;
}

} // namespace arcade::kurve
