#include "app/input/seat_map.h"

namespace arcade {

SeatMap::SeatMap(const Controls &controls, const std::vector<Seat> &seats)
{
    if (const auto first = std::ranges::find_if(seats, &Seat::isPerson); first != seats.end())
        m_firstPerson = static_cast<int>(first - seats.begin());
    const bool isAlone = std::ranges::count_if(seats, &Seat::isPerson) == 1;

    for (Control control : controls) {
        // A person alone may use whichever seat's keys lie best.
        if (!control.seat || isAlone)
            control.seat = m_firstPerson;
        else if (*control.seat >= std::ssize(seats) || !seats[*control.seat].isPerson())
            continue;
        m_controls.append(control);
    }
}

void SeatMap::setKeyDown(const Key &key, bool isDown)
{
    m_keysDown.removeAll(key);
    if (isDown)
        m_keysDown.append(key);
}

void SeatMap::releaseAll()
{
    m_keysDown.clear();
    m_pointerIsDown = false;
}

Buttons SeatMap::heldBy(int seat) const
{
    Buttons held;
    for (const Key &key : m_keysDown) {
        const Control *control = findControl(m_controls, key);
        if (control && control->button && control->seat == seat)
            held.add(*control->button);
    }
    if (m_pointerIsDown && m_firstPerson == seat)
        held.add(Button::Fire);
    return held;
}

} // namespace arcade
