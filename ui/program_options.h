#pragma once

#include "core/engine/options.h"
#include "ui/canvas/theme.h"

namespace arcade {

/// The settings that belong to no game, declared like a game's options.
std::span<const OptionSpec> programOptions();

Theme themeFor(const Options &options);
/// From 0 to 1.
double volumeFor(const Options &options);

} // namespace arcade
