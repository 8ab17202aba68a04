#pragma once

#include "ui/canvas/theme.h"

#include <QPalette>

namespace arcade {

/// The theme's other text colours sit in palette roles, so that labels follow a change of theme.
inline constexpr QPalette::ColorRole mutedText = QPalette::PlaceholderText;
inline constexpr QPalette::ColorRole highlightedText = QPalette::LinkVisited;
inline constexpr QPalette::ColorRole warningText = QPalette::BrightText;

/// Makes it the theme of the games and of every widget, at once.
void applyTheme(const Theme &chosen);

} // namespace arcade
