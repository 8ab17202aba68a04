#include "app/storage/ranking.h"

#include <algorithm>

namespace arcade {

std::optional<Result> resultOf(const GameEntry &game, const Match &match, const QDateTime &time)
{
    const Status &status = match.status();
    if (game.modeOf(match.setup()).ranking == Ranking::ShortestTimes && status.winners.empty())
        return std::nullopt;
    return Result{match.setup(), time, status.scores, status.splits, {}, match.elapsed()};
}

Placing rank(const Result &result, ResultTable &table)
{
    constexpr qsizetype mostLatest = 100;
    constexpr qsizetype mostBest = 10;
    const auto insert = [&result](QList<Result> &list, qsizetype place, qsizetype capacity) {
        list.insert(place, result);
        if (list.size() > capacity)
            list.removeLast();
    };
    insert(table.latest, 0, mostLatest);
    if (table.mode->ranking == Ranking::RecentMatches) {
        insert(table.results, 0, mostLatest);
        return {};
    }

    const auto scoreOf = [](const Result &one) { return one.scores[one.bestPerson().value()]; };
    Placing placing;
    if (!table.results.isEmpty())
        placing.earlierBest = scoreOf(table.results.first());
    // A new result goes above equal older ones.
    const auto place = std::ranges::count_if(table.results, [&](const Result &other) {
        return table.mode->ranking == Ranking::BestScores ? scoreOf(other) > scoreOf(result)
                                                          : scoreOf(other) < scoreOf(result);
    });
    if (place < mostBest) {
        insert(table.results, place, mostBest);
        placing.rank = static_cast<int>(place) + 1;
    }
    return placing;
}

} // namespace arcade
