#pragma once

namespace arcade {

/// Gives menus and dialogs the theme's colours.
void applyThemeToWidgets();

} // namespace arcade
