#pragma once

namespace arcade {

/// Sound and gamepads need SDL. A build without it shows nothing of either.
inline constexpr bool hasSoundAndPads = ARCADE_HAS_SDL;

} // namespace arcade
