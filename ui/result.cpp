#include "ui/result.h"

#include "ui/figures.h"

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

std::optional<int> Result::bestPerson() const
{
    for (const int seat : seatsByScore(scores)) {
        if (setup.seats[seat].isPerson())
            return seat;
    }
    return std::nullopt;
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
