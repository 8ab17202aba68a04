#include "core/engine/status.h"

#include <algorithm>
#include <numeric>

namespace arcade {

std::vector<int> seatsByScore(const std::vector<int> &scores)
{
    std::vector<int> seats(scores.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(seats, std::greater(), [&scores](int seat) { return scores[seat]; });
    return seats;
}

std::vector<int> seatsWithTopScore(const std::vector<int> &scores)
{
    std::vector<int> seats = seatsByScore(scores);
    seats.resize(std::ranges::count(scores, scores[seats.front()]));
    return seats;
}

} // namespace arcade
