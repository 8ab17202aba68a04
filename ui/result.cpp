#include "ui/result.h"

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

Result Result::of(const GameEntry &game, const Match &match, const QDateTime &time)
{
    const Setup &setup = match.setup();
    return {.mode = setup.mode,
            .rules = game.info().rulesOf(setup.mode, setup.options),
            .time = time,
            .seats = setup.seats,
            .scores = match.status().scores,
            .winners = match.status().winners};
}

std::vector<int> Result::standings() const
{
    return seatsByScore(scores);
}

QString Result::scoreText() const
{
    QStringList figures;
    for (const int seat : standings())
        figures.append(QLocale().toString(scores[seat]));
    return figures.mid(0, 2).join(u" : "_s);
}

QList<ScoreRow> ResultTable::summary() const
{
    QList<ScoreRow> rows;
    for (const Result &result : results) {
        const int best = result.standings().front();
        rows.append({game->seatColour(best), game->nameOf(result.seats, best), result.scoreText(),
                     describeDay(result.time.toLocalTime().date())});
    }
    return rows;
}

} // namespace arcade
