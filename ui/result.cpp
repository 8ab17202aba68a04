#include "ui/result.h"

#include "ui/score_text.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

QString describeDay(QDate day)
{
    switch (day.daysTo(QDate::currentDate())) {
    case 0:
        return QCoreApplication::translate("arcade::Result", "today");
    case 1:
        return QCoreApplication::translate("arcade::Result", "yesterday");
    default:
        return QLocale().toString(day, QLocale::ShortFormat);
    }
}

} // namespace

std::optional<Result> Result::of(const GameInfo &game, const Match &match, const QDateTime &time)
{
    const Status &status = match.status();
    if (game.findMode(match.setup().mode)->ranking == Ranking::ShortestTimes
        && status.winners.empty())
        return std::nullopt;
    return Result{match.setup(), time, status.scores, status.splits, {}, match.elapsed()};
}

std::optional<int> Result::bestPerson() const
{
    for (const int seat : seatsByScore(scores)) {
        if (setup.seats[seat].isPerson())
            return seat;
    }
    return std::nullopt;
}

Placing ResultTable::add(const Result &result)
{
    constexpr qsizetype mostLatest = 100;
    constexpr qsizetype mostBest = 10;
    const auto insert = [&result](QList<Result> &list, qsizetype place, qsizetype capacity) {
        list.insert(place, result);
        if (list.size() > capacity)
            list.removeLast();
    };
    insert(latest, 0, mostLatest);
    if (mode->ranking == Ranking::RecentMatches) {
        insert(results, 0, mostLatest);
        return {};
    }

    const auto scoreOf = [](const Result &one) { return one.scores[one.bestPerson().value()]; };
    Placing placing;
    if (!results.isEmpty())
        placing.earlierBest = scoreOf(results.first());
    // A new result goes above equal older ones.
    const auto place = std::ranges::count_if(results, [&](const Result &other) {
        return mode->ranking == Ranking::BestScores ? scoreOf(other) > scoreOf(result)
                                                    : scoreOf(other) < scoreOf(result);
    });
    if (place < mostBest) {
        insert(results, place, mostBest);
        placing.rank = static_cast<int>(place) + 1;
    }
    return placing;
}

ResultText ResultTable::textOf(const Result &result) const
{
    const bool isDuel = mode->ranking == Ranking::RecentMatches;
    const std::vector<int> leaders = isDuel || mode->isCooperative
                                         ? seatsWithTopScore(result.scores)
                                         : std::vector{result.bestPerson().value_or(0)};
    ResultText text{game->seatColour(result.setup, leaders.front()),
                    {},
                    {},
                    scoreFigure(result.scores[leaders.front()], mode->unit)};
    for (const int seat : seatsByScore(result.scores))
        (std::ranges::count(leaders, seat) > 0 ? text.leaders : text.others).append(seat);
    if (isDuel && !text.others.isEmpty())
        text.score += u" : "_s + scoreFigure(result.scores[text.others.first()], mode->unit);
    return text;
}

QList<ScoreRow> ResultTable::summary() const
{
    QList<ScoreRow> rows;
    for (const Result &result : results) {
        const ResultText text = textOf(result);
        QString name = game->nameOf(result.setup, text.leaders.first());
        if (text.leaders.size() > 1)
            name += u" +"_s + QLocale().toString(text.leaders.size() - 1);
        rows.append({text.colour, name, text.score, describeDay(result.time.toLocalTime().date()),
                     result.setup.slotOf(text.leaders.first())});
    }
    return rows;
}

} // namespace arcade
