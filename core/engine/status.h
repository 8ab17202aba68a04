#pragma once

#include "core/engine/ticks.h"

#include <map>
#include <string>
#include <variant>
#include <vector>

namespace arcade {

/// How a match stands, in terms that every game shares.
struct Status
{
    /// A figure for the whole match, or one per seat.
    using Detail = std::variant<int, std::vector<int>>;

    /// One per seat.
    std::vector<int> scores;
    bool finished = false;
    /// Seat indices. Empty before the end, and after a defeat.
    std::vector<int> winners{};
    /// Time until play begins, while the rules themselves count down.
    Ticks countdown{};
    /// Whether Button::Proceed would end a wait.
    bool waiting = false;
    /// Whether the people are only watching for now, so that time may run faster.
    bool hurrying = false;
    std::map<std::string, Detail> details{};
    /// The round or level. A replay has a mark where it changes.
    int chapter = 0;
    /// For how long nothing will be seen to change, unless an input does.
    Ticks stillFor{};
    /// In a race, the hundredths of a second at which each step towards the goal was made.
    std::vector<int> splits{};
};

/// Seat indices, highest score first. Equal scores stay in seat order.
std::vector<int> seatsByScore(const std::vector<int> &scores);
std::vector<int> seatsWithTopScore(const std::vector<int> &scores);

} // namespace arcade
