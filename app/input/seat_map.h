#pragma once

#include "core/engine/setup.h"
#include "ui/keys/controls.h"

namespace arcade {

/// Works out which buttons each person holds, from the keys and the mouse button that are down.
class SeatMap
{
public:
    SeatMap() = default;
    SeatMap(const Controls &controls, const std::vector<Seat> &seats);

    /// The controls that are live in this match, each with the seat that it acts for.
    const Controls &controls() const { return m_controls; }
    /// The first person, if there is one.
    std::optional<int> pointerSeat() const { return m_firstPerson; }

    void setKeyDown(const Key &key, bool isDown);
    void setPointerDown(bool isDown) { m_pointerIsDown = isDown; }
    void releaseAll();

    Buttons heldBy(int seat) const;

private:
    Controls m_controls;
    std::optional<int> m_firstPerson;
    QList<Key> m_keysDown;
    bool m_pointerIsDown = false;
};

} // namespace arcade
