#include "core/engine/hand.h"

#include "core/engine/ticks.h"

#include <utility>

namespace arcade {

Vec2 Hand::move(const Input &input, Vec2 place, Vec2 buttonSpeed, Vec2 pointerSpeed)
{
    const Vec2 stride{input.push().x * perTick(buttonSpeed.x),
                      input.push().y * perTick(buttonSpeed.y)};
    const bool pointerMoved = std::exchange(m_pointer, input.pointer) != input.pointer;
    m_followsPointer = stride == Vec2{} && (pointerMoved || m_followsPointer);
    if (!m_followsPointer)
        return place + stride;
    return Rect::around(place, pointerSpeed * perTick(2)).closestTo(m_pointer.place());
}

} // namespace arcade
