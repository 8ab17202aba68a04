#include "core/kurve/territory.h"

#include <algorithm>
#include <bit>

namespace arcade::kurve {

void Territory::look(const Kurve &game)
{
    const Round &round = game.round();
    m_cellSize = game.fieldSize().x / side;
    m_rows = static_cast<int>(std::ceil(game.fieldSize().y / m_cellSize));
    m_seen.resize(round.curves.size());
    for (int seat = 0; seat < std::ssize(m_seen); ++seat) {
        if (!m_seen[seat].isIn(round.trails.of(seat))) {
            m_drawn = {};
            std::ranges::fill(m_seen, Bookmark());
        }
    }
    for (int seat = 0; seat < std::ssize(m_seen); ++seat) {
        for (const TrailPoint &point : round.trails.of(seat).subspan(m_seen[seat].count)) {
            if (point.deadly)
                mark(m_drawn, point.place);
        }
        m_seen[seat] = Bookmark::atEndOf(round.trails.of(seat));
    }

    Cells rowOfArena{};
    for (int column = 0; column < side; ++column) {
        const double x = (column + 0.5) * m_cellSize;
        if (x > round.arena.min.x && x < round.arena.max.x)
            mark(rowOfArena, {x, 0});
    }
    for (int row = 1; row <= side; ++row) {
        const double y = (row - 0.5) * m_cellSize;
        m_open[row] =
            y > round.arena.min.y && y < round.arena.max.y ? rowOfArena[1] & ~m_drawn[row] : 0;
    }
}

Territory::Outlook Territory::after(const Kurve &game, int seat, std::span<const Vec2> path) const
{
    const std::vector<Curve> &curves = game.round().curves;
    Cells theirs{};
    for (int other = 0; other < std::ssize(curves); ++other) {
        if (curves[other].alive && game.rules().teams[other] != game.rules().teams[seat])
            mark(theirs, curves[other].head.position
                             + curves[other].heading.direction() * (2 * m_cellSize));
    }
    Cells taken{};
    for (const Vec2 place : path)
        mark(taken, place);
    Cells open = m_open;
    for (int row = 1; row <= side; ++row)
        open[row] &= ~taken[row];

    // The opponents move on while the path is being driven.
    constexpr int headStart = 3;
    for (int step = 0; step < headStart; ++step)
        spread(theirs, open);

    Cells mine{};
    mark(mine, path.back());
    // Space counts for more the sooner it is reached, which draws a curve towards openings.
    constexpr std::array<std::pair<int, double>, 3> weightByRange{
        {{8, 1.0 / 3}, {20, 1.0 / 3}, {side, 2.0 / 3}}};
    Outlook outlook;
    int step = 0;
    bool mineGrows = true;
    bool theirsGrows = true;
    for (const auto &[range, weight] : weightByRange) {
        for (; step < range; ++step) {
            mineGrows = mineGrows && spread(mine, open);
            theirsGrows = theirsGrows && spread(theirs, open);
        }
        const double inOpenField = std::min(2.0 * range * range, 0.75 * side * side);
        outlook.share += weight * countOf(mine) / inOpenField;
        outlook.rivalsShare += countOf(theirs) / inOpenField / weightByRange.size();
    }
    return outlook;
}

void Territory::mark(Cells &cells, Vec2 place) const
{
    const auto cellAlong = [this](double coordinate) {
        return std::clamp(static_cast<int>(coordinate / m_cellSize), 0, side - 1);
    };
    cells[1 + cellAlong(place.y)] |= std::uint64_t{1} << cellAlong(place.x);
}

bool Territory::spread(Cells &region, Cells &open) const
{
    // Two passes, so that neither reads what it writes and both run on vector registers.
    Cells gained;
    for (int row = 1; row <= m_rows; ++row)
        gained[row] =
            (region[row - 1] | region[row + 1] | region[row] << 1 | region[row] >> 1) & open[row];
    std::uint64_t grew = 0;
    for (int row = 1; row <= m_rows; ++row) {
        region[row] |= gained[row];
        open[row] ^= gained[row];
        grew |= gained[row];
    }
    return grew != 0;
}

int Territory::countOf(const Cells &cells)
{
    int count = 0;
    for (const std::uint64_t row : cells)
        count += row == 0 ? 0 : std::popcount(row);
    return count;
}

} // namespace arcade::kurve
