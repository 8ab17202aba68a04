#include "core/engine/setup.h"

#include <algorithm>

namespace arcade {

std::string_view idOf(Player player)
{
    constexpr std::array<std::string_view, allPlayers.size()> ids{"human", "easy", "normal",
                                                                  "hard"};
    return ids.at(static_cast<std::size_t>(player));
}

std::optional<Player> playerWithId(std::string_view id)
{
    for (const Player player : allPlayers) {
        if (idOf(player) == id)
            return player;
    }
    return std::nullopt;
}

int Setup::peopleCount() const
{
    return static_cast<int>(std::ranges::count_if(seats, &Seat::isPerson));
}

std::optional<int> Setup::firstPerson() const
{
    const auto found = std::ranges::find_if(seats, &Seat::isPerson);
    return found == seats.end() ? std::nullopt
                                : std::optional(static_cast<int>(found - seats.begin()));
}

} // namespace arcade
