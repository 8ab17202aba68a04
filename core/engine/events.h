#pragma once

#include "core/engine/geometry.h"

#include <optional>
#include <vector>

namespace arcade {

/// Cells, tiles and spots each take one of this many colours, which the theme defines.
inline constexpr int paletteSize = 7;
/// Two greys follow them, for things that chance does not colour.
inline constexpr int stoneColour = paletteSize;
inline constexpr int chalkColour = paletteSize + 1;

/// Something that just happened. Events only start effects: the state alone says what to draw.
struct Event
{
    enum class Kind {
        Return,  ///< A racket met the ball.
        Hit,     ///< A target was destroyed.
        Crash,   ///< A seat lost a point or a life.
        Penalty, ///< A mistake cost points.
        Landing, ///< A piece came to rest.
        Clear,   ///< An area was emptied.
        Bounce,  ///< A ball met something that stayed.
        Blast,   ///< An area blew up.
        Shot,
        Shift, ///< A piece moved aside.
        Turn,
        Swap,      ///< A piece was put on hold.
        Drop,      ///< A piece fell through an area at once.
        Gain,      ///< A seat got something good.
        Milestone, ///< A level or a round is done.
    };

    Kind kind;
    Vec2 at;
    Vec2 size{};
    int points = 0;
    int seat = 0;
    /// From the palette. Without one, the event has its seat's colour.
    std::optional<int> colour{};
};

using Events = std::vector<Event>;

} // namespace arcade
