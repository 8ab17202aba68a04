#pragma once

#include "ui/keys/key.h"

#include <QEvent>

namespace arcade {

/// Offers a gamepad's button to the widget that has the focus. Unless that accepts it, the button
/// moves the focus or presses a key.
class PadEvent final : public QEvent
{
public:
    static constexpr Type eventType = User;

    explicit PadEvent(Key pressed) : QEvent(eventType), key(std::move(pressed)) { ignore(); }

    Key key;
};

} // namespace arcade
