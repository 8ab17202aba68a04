#pragma once

#include <QKeyCombination>

#include <span>

namespace arcade {

/// See Key.
struct KeyPlace
{
    const char *name;
    /// From Linux's input-event-codes.h.
    quint32 kernelCode;
    /// What Qt reports for it under the US layout.
    QKeyCombination usKey;
    const char *label;

    Qt::MouseButton mouseButton() const;
    bool isOnKeypad() const { return usKey.keyboardModifiers().testFlag(Qt::KeypadModifier); }
    bool isOnPad() const;
};

std::span<const KeyPlace> allKeyPlaces();

} // namespace arcade
