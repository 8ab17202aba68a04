# The rules, in plain C++: no Qt, no clock, no files, no drawing.
add_library(arcade_core STATIC
    blocks/blocks.cpp
    blocks/board.cpp
    blocks/bot.cpp
    blocks/dealer.cpp
    blocks/garbage.cpp
    blocks/grid.cpp
    blocks/info.cpp
    blocks/keys.cpp
    blocks/piece.cpp
    blocks/planner.cpp
    blocks/rating.cpp
    blocks/rotation.cpp
    blocks/rules.cpp
    blocks/scoring.cpp
    blocks/well.cpp
    bricks/arcad.cpp
    bricks/bolts.cpp
    bricks/bot.cpp
    bricks/bricks.cpp
    bricks/damage.cpp
    bricks/flight.cpp
    bricks/kinds.cpp
    bricks/level_file.cpp
    bricks/pickups.cpp
    bricks/rules.cpp
    bricks/wall.cpp
    engine/angle.cpp
    engine/game_info.cpp
    engine/geometry.cpp
    engine/hand.cpp
    engine/match.cpp
    engine/options.cpp
    engine/random.cpp
    engine/setup.cpp
    engine/status.cpp
    engine/tape.cpp
    engine/timeline.cpp
    kurve/bot.cpp
    kurve/foresight.cpp
    kurve/kurve.cpp
    kurve/line_up.cpp
    kurve/power_up.cpp
    kurve/round.cpp
    kurve/round_pickups.cpp
    kurve/rules.cpp
    kurve/spells.cpp
    kurve/territory.cpp
    kurve/trails.cpp
    physics/interceptor.cpp
    physics/sweep.cpp
    spots/bot.cpp
    spots/rules.cpp
    spots/spot.cpp
    spots/spots.cpp
    tennis/bot.cpp
    tennis/rules.cpp
    tennis/strokes.cpp
    tennis/tennis.cpp
)
target_include_directories(arcade_core PUBLIC ${PROJECT_SOURCE_DIR})
set_target_properties(arcade_core PROPERTIES AUTOMOC OFF AUTOUIC OFF)

# Fused multiply-add rounds differently, which would make a match depend on the processor.
target_compile_options(arcade_core PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
