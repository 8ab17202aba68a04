#pragma once

#include "core/kurve/kurve.h"

#include <array>
#include <cstdint>

namespace arcade::kurve {

/// A coarse map of the field, on which a computer player judges whose the open space is. A row of
/// cells is one machine word, so a flood spreads over the whole map in a few instructions a row.
class Territory
{
public:
    /// Catches up with what has been drawn since the last look.
    void look(const Kurve &game);

    struct Outlook
    {
        /// From 0 to about 1: the space that it would reach before any opponent. Walling an
        /// opponent in raises it; entering a pocket lowers it.
        double share = 0;
        /// The same for the opponents together.
        double rivalsShare = 0;
    };
    /// How things would stand for `seat` after it followed `path`.
    Outlook after(const Kurve &game, int seat, std::span<const Vec2> path) const;

    bool operator==(const Territory &) const = default;

private:
    static constexpr int side = 64;
    /// With an empty row above and below.
    using Cells = std::array<std::uint64_t, side + 2>;

    void mark(Cells &cells, Vec2 place) const;
    /// Grows `region` by one cell into `open`. Returns whether it grew.
    bool spread(Cells &region, Cells &open) const;
    static int countOf(const Cells &cells);

    double m_cellSize = 1;
    /// Those that the field covers. It is never higher than wide.
    int m_rows = side;
    Cells m_drawn{};
    Cells m_open{};
    std::vector<Bookmark> m_seen;
};

} // namespace arcade::kurve
