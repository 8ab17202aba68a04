// Stands in for the rest of this folder in a build without SDL.

#include "app/input/gamepads.h"
#include "app/sound/speaker.h"

namespace arcade {

Gamepads *Gamepads::create(QObject *parent)
{
    return new Gamepads(parent);
}

std::unique_ptr<Speaker> Speaker::open()
{
    return nullptr;
}

} // namespace arcade
