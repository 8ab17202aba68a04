#pragma once

#include "core/blocks/blocks.h"
#include "ui/canvas/game_view.h"

namespace arcade::blocks {

/// How far the falling piece has paled towards white, as its time to lock comes.
double pallorOf(const Board &board);

/// A seat's well up to its rim, without the rows in which pieces appear.
QRectF rimmedArea(const Shot &shot, int seat);

/// The ground, the stack, the falling piece with its ghost, and the garbage that threatens.
void addWell(Scene &scene, const Shot &shot, int seat);
/// A piece outside the well. One that cannot be used now is grey.
void addPreview(Layer &layer, QPointF centre, double cellSize, const Piece &piece,
                bool isUsable = true);

} // namespace arcade::blocks
