#pragma once

#include "app/input/pad_seating.h"
#include "ui/keys/controls.h"

namespace arcade {

/// Works out which buttons each person holds, from the keys, mouse and pad buttons that are down.
class SeatMap
{
public:
    struct Press
    {
        Key key;
        std::optional<int> pad{};

        bool operator==(const Press &) const = default;
    };

    SeatMap() = default;
    SeatMap(const Setup &setup, const PadRoster &roster);

    void setControls(Controls controls);
    /// Those that are live in this match.
    const Controls &controls() const { return m_controls; }
    PadSeating &pads() { return m_pads; }
    const PadSeating &pads() const { return m_pads; }

    /// The first person, if there is one.
    std::optional<int> pointerSeat() const;
    std::optional<int> seatOfPad(int pad) const;

    void setDown(const Press &press, bool isDown);
    void releaseAll() { m_down.clear(); }

    Buttons heldBy(int seat) const;

private:
    std::optional<int> seatOf(const Control &control) const;

    /// The people's seats, by slot.
    std::map<int, int> m_people;
    Controls m_controls;
    PadSeating m_pads;
    QList<Press> m_down;
};

} // namespace arcade
