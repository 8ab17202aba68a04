#pragma once

#include "core/engine/match.h"

namespace arcade {

/// One moment of a match, to be drawn.
struct Frame
{
    const Match &match;
    /// How far bodies have come from their previous to their present position, from 0 to 1.
    double blend = 1;
    /// The same for bodies that people steer. It runs ahead to answer a press.
    double steeredBlend = 1;
    /// The clock for effects. Unlike the match's own, it runs on after the end.
    Ticks now = match.elapsed();
    /// The number to show while counting down to play, or 0.
    int count = 0;
    bool isPaused = false;
    bool isSlowMotion = false;
    /// Whether no frame follows for now, so that nothing may be left half done.
    bool isLast = false;
};

} // namespace arcade
