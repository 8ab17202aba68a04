#pragma once

#include "core/bricks/level_file.h"
#include "core/engine/game_info.h"
#include "core/engine/geometry.h"

namespace arcade::bricks {

/// A mode and its options, as figures for the one engine. Speeds are field units per second.
struct Rules
{
    static constexpr Vec2 racketFace{0, -1};
    static constexpr Vec2 campaignBrickSize{40, 20};

    static const GameInfo &info();
    /// A campaign needs the setup's levels.
    static Rules of(const Setup &setup);

    /// Lives, aimed returns and a level set, or else the rules of Arcad.
    bool isCampaign = false;
    /// Two seats of classic, each with a ball and a score of their own.
    bool isDuel = false;
    Rect court;
    int columns = 0;
    Vec2 brickSize;
    double ballRadius = 0;
    Vec2 racketSize;
    double racketY = 0;
    /// Under keyboard control.
    double racketSpeed = 0;
    int firstLevel = 1;
    int levelCount = 1;

    /// Only in Arcad: its speed setting, and the racket's length in ball diameters.
    int pace = 0;
    int racketDiameters = 0;

    /// Only in a campaign. The ball gains speed from the serve on.
    int lives = 0;
    double serveSpeed = 0;
    double topSpeed = 0;

    bool operator==(const Rules &) const = default;
};

} // namespace arcade::bricks
