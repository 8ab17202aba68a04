#pragma once

#include "app/sound/synth.h"

#include <memory>

namespace arcade {

/// An open sound device. Destroying it closes the device.
class Speaker
{
public:
    /// Null, without a word on the terminal, if there is none.
    static std::unique_ptr<Speaker> open();

    virtual ~Speaker() = default;

    /// `pan` runs from -1 at the left to 1, and `volume` from 0 to 1.
    virtual void play(Cue cue, double pan, double volume) = 0;
};

} // namespace arcade
