#include "app/input/seat_map.h"

namespace arcade {

SeatMap::SeatMap(Controls controls, const Setup &setup) : m_controls(std::move(controls))
{
    for (int seat = 0; seat < setup.seatCount(); ++seat) {
        if (setup.seats[seat].isPerson())
            m_people[setup.slotOf(seat)] = seat;
    }
    m_controls.removeIf(
        [this](const Control &control) { return control.slot && !seatOf(control); });
}

std::optional<int> SeatMap::pointerSeat() const
{
    return m_people.empty() ? std::nullopt : std::optional(m_people.begin()->second);
}

void SeatMap::setKeyDown(const Key &key, bool isDown)
{
    m_keysDown.removeAll(key);
    if (isDown)
        m_keysDown.append(key);
}

Buttons SeatMap::heldBy(int seat) const
{
    Buttons held;
    for (const Key &key : m_keysDown) {
        const Control *control = findControl(m_controls, key);
        if (control != nullptr && control->button && seatOf(*control) == seat)
            held.add(*control->button);
    }
    return held;
}

std::optional<int> SeatMap::seatOf(const Control &control) const
{
    // A person alone may use whichever seat's keys lie best.
    if (!control.slot || m_people.size() == 1)
        return pointerSeat();
    const auto owner = m_people.find(*control.slot);
    return owner == m_people.end() ? std::nullopt : std::optional(owner->second);
}

} // namespace arcade
