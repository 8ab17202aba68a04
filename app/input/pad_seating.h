#pragma once

#include "core/engine/setup.h"

#include <QList>
#include <QMap>

namespace arcade {

/// The gamepads in the room, by number.
struct PadRoster
{
    QList<int> connected;
    /// Those whose owners have pressed a button, in that order.
    QList<int> joined;

    void join(int pad);
};

/// Which pad plays which of a setup's people. With fewer pads than people, the first people keep
/// the keyboard.
class PadSeating
{
public:
    PadSeating() = default;
    PadSeating(const PadRoster &roster, const Setup &setup);

    std::optional<int> seatOf(int pad) const;
    QList<int> seatsWithPads() const { return m_seats.values(); }
    /// Returns whether there was a person left without a pad.
    bool seat(int pad, const PadRoster &roster);

private:
    QList<int> m_freeSeats;
    QMap<int, int> m_seats;
};

} // namespace arcade
