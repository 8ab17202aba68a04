#pragma once

#include "core/engine/options.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

enum class Player { Human, Easy, Normal, Hard };

inline constexpr std::array allPlayers{Player::Human, Player::Easy, Player::Normal, Player::Hard};

/// The name on the command line and in stored files.
std::string_view idOf(Player player);
std::optional<Player> playerWithId(std::string_view id);

/// Picks the figures that suit a computer player's grade.
template <typename Figures>
constexpr Figures byGrade(Player grade, Figures easy, Figures normal, Figures hard)
{
    if (grade == Player::Easy)
        return easy;
    return grade == Player::Normal ? normal : hard;
}

struct Seat
{
    Player player = Player::Human;
    /// UTF-8. Empty stands for the seat's usual name, in whatever language is shown.
    std::string name{};

    /// Which of the game's colours, usual names and sets of keys it has, if not those of its
    /// place in the list. So a person keeps theirs when others join or leave.
    std::optional<int> slot{};
    /// The team that it asks for, where there is a choice.
    std::optional<int> team{};

    int slotAt(int placeInList) const { return slot.value_or(placeInList); }
    bool isPerson() const { return player == Player::Human; }

    bool operator==(const Seat &) const = default;
};

/// The levels of a match, in its game's own format.
struct LevelSet
{
    /// Both are empty for the game's own set. The fingerprint tells namesakes apart.
    std::string name;
    std::string fingerprint;
    /// UTF-8, and known to be valid. Shared, because a set can be large and setups are copied.
    std::shared_ptr<const std::string> text{};

    bool operator==(const LevelSet &other) const
    {
        return name == other.name && fingerprint == other.fingerprint;
    }
};

/// Everything that decides a match, apart from the inputs.
struct Setup
{
    std::string game;
    std::string mode;
    /// The GameInfo::rulesVersion that it is played by.
    int rulesVersion = 1;
    std::uint64_t seed = 0;
    Options options;
    std::vector<Seat> seats;
    /// The seat that won, if this match follows another between the same players.
    std::optional<int> previousWinner{};
    LevelSet levels{};

    int seatCount() const { return static_cast<int>(seats.size()); }
    int peopleCount() const;
    std::optional<int> firstPerson() const;
    int slotOf(int seat) const { return seats[seat].slotAt(seat); }

    bool operator==(const Setup &) const = default;
};

} // namespace arcade
