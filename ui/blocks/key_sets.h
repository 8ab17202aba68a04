#pragma once

#include "core/engine/setup.h"
#include "ui/keys/controls.h"

namespace arcade::blocks {

/// One person spreads both hands over the keyboard, two share it, and Tetr has keys of its own.
class KeySets
{
    Q_DECLARE_TR_FUNCTIONS(arcade::blocks::KeySets)

public:
    static QStringList titles();
    static Controls defaults();
    static Controls pad();
    static Controls choose(const Setup &setup, Controls bound);

private:
    /// Keys in the order left, right, soft drop, hard drop, turn left, turn right, half turn, hold.
    static Controls modern(int set, int slot, const std::array<const char *, 8> &keys,
                           const std::array<const char *, 8> &alternatives);
    static Controls tetr();
};

} // namespace arcade::blocks
