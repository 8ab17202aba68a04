#pragma once

#include "core/bricks/position.h"
#include "core/engine/angle.h"

namespace arcade::bricks {

/// The direction in which a campaign's racket sends a ball that it meets at `offCentre`, which runs
/// from -1 to 1.
Vec2 aimOf(double offCentre);

/// Puts a new ball on a seat's racket.
void addBall(const Play &play, int seat);
void launch(const Play &play, BallInPlay &played);
/// Balls that leave through the floor of a campaign are removed.
void moveBalls(const Play &play);

} // namespace arcade::bricks
