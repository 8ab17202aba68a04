#pragma once

#include "core/bricks/kinds.h"

#include <array>
#include <string>
#include <variant>
#include <vector>

namespace arcade::bricks {

struct Level
{
    static constexpr int columns = 14;
    static constexpr int rows = 18;
    static constexpr int cellCount = columns * rows;

    /// A symbol for each cell, row by row.
    using Layer = std::array<char, cellCount>;

    static constexpr Layer emptyLayer()
    {
        Layer layer{};
        layer.fill(emptySymbol);
        return layer;
    }

    std::string author{};
    std::string title{};
    Layer bricks = emptyLayer();
    Layer bonuses = emptyLayer();

    bool operator==(const Level &) const = default;
};

/// A level set in the text format of LBreakout2 and LBreakoutHD.
struct LevelFile
{
    static constexpr int maxLevels = 5000;

    struct Fault
    {
        enum class Kind {
            NoLevelMarker,
            NoBricksMarker,
            NoBonusMarker,
            MissingRow,
            SurplusRow,
            TooManyLevels,
        };

        Kind kind;
        /// From 1.
        int line;

        bool operator==(const Fault &) const = default;
    };

    /// All of the levels, or none.
    static std::variant<LevelFile, Fault> parse(std::string_view text);
    std::string format() const;

    std::string version = "1.00";
    std::vector<Level> levels{};

    bool operator==(const LevelFile &) const = default;
};

} // namespace arcade::bricks
