#include "app/input/pad_seating.h"

namespace arcade {

void PadRoster::join(int pad)
{
    if (!joined.contains(pad))
        joined.append(pad);
}

PadSeating::PadSeating(const PadRoster &roster, const Setup &setup)
{
    for (int index = 0; index < setup.seatCount(); ++index) {
        if (setup.seats[index].isPerson())
            m_freeSeats.append(index);
    }
    for (const int pad : roster.joined) {
        if (roster.connected.contains(pad))
            seat(pad, roster);
    }
}

std::optional<int> PadSeating::seatOf(int pad) const
{
    return m_seats.contains(pad) ? std::optional(m_seats[pad]) : std::nullopt;
}

bool PadSeating::seat(int pad, const PadRoster &roster)
{
    if (m_freeSeats.isEmpty())
        return false;
    const auto waiting = std::ranges::count_if(
        roster.connected, [this](int other) { return !m_seats.contains(other); });
    m_seats.insert(pad, m_freeSeats.takeAt(std::clamp<qsizetype>(m_freeSeats.size() - waiting, 0,
                                                                 m_freeSeats.size() - 1)));
    return true;
}

} // namespace arcade
