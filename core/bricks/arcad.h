#pragma once

#include "core/bricks/position.h"

/// How Arcad, and Arcs for two, lay out a level and answer each contact.
namespace arcade::bricks::arcad {

void layOut(const Play &play);
void bounceOffWall(const Play &play, BallInPlay &played, Vec2 normal);
void bounceOffRacket(const Play &play, BallInPlay &played, double offCentre);
void bounceOffBrick(const Play &play, BallInPlay &played, Vec2 normal);

} // namespace arcade::bricks::arcad
