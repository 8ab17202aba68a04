#pragma once

#include "core/engine/setup.h"
#include "ui/keys/controls.h"

namespace arcade {

/// Works out which buttons each person holds, from the keys and mouse buttons that are down.
class SeatMap
{
public:
    SeatMap() = default;
    SeatMap(Controls controls, const Setup &setup);

    /// The controls that are live in this match.
    const Controls &controls() const { return m_controls; }
    /// The first person, if there is one.
    std::optional<int> pointerSeat() const;

    void setKeyDown(const Key &key, bool isDown);
    void releaseAll() { m_keysDown.clear(); }

    Buttons heldBy(int seat) const;

private:
    std::optional<int> seatOf(const Control &control) const;

    /// The people's seats, by slot.
    std::map<int, int> m_people;
    Controls m_controls;
    QList<Key> m_keysDown;
};

} // namespace arcade
