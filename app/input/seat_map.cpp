#include "app/input/seat_map.h"

namespace arcade {

SeatMap::SeatMap(const Setup &setup, const PadRoster &roster) : m_pads(roster, setup)
{
    for (int seat = 0; seat < setup.seatCount(); ++seat) {
        if (setup.seats[seat].isPerson())
            m_people[setup.slotOf(seat)] = seat;
    }
}

void SeatMap::setControls(Controls controls)
{
    m_controls = std::move(controls);
    m_controls.removeIf(
        [this](const Control &control) { return control.slot && !seatOf(control); });
}

std::optional<int> SeatMap::pointerSeat() const
{
    return m_people.empty() ? std::nullopt : std::optional(m_people.begin()->second);
}

std::optional<int> SeatMap::seatOfPad(int pad) const
{
    return m_people.size() == 1 ? pointerSeat() : m_pads.seatOf(pad);
}

void SeatMap::setDown(const Press &press, bool isDown)
{
    m_down.removeAll(press);
    if (isDown)
        m_down.append(press);
}

Buttons SeatMap::heldBy(int seat) const
{
    Buttons held;
    for (const auto &[key, pad] : m_down) {
        const Control *control = findControl(m_controls, key);
        if (control != nullptr && control->button
            && (pad ? seatOfPad(*pad) : seatOf(*control)) == seat)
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
