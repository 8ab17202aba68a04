#pragma once

#include "ui/game_entry.h"
#include "ui/score_row.h"

#include <QDateTime>

namespace arcade {

/// A finished match, as the results remember it.
struct Result
{
    std::string mode;
    Options rules;
    QDateTime time;
    std::vector<Seat> seats;
    std::vector<int> scores;
    std::vector<int> winners;

    static Result of(const GameEntry &game, const Match &match, const QDateTime &time);

    /// Seat indices, highest score first.
    std::vector<int> standings() const;
    /// The score of a lone player, or all scores from the highest down.
    QString scoreText() const;
};

/// Results that belong together, in the order in which they are shown.
struct ResultTable
{
    const GameEntry *game = nullptr;
    const ModeInfo *mode = nullptr;
    /// Empty for a list of recent matches, which mixes rules.
    Options rules{};
    QList<Result> results{};

    /// One line for each result: its best player, the score and the day.
    QList<ScoreRow> summary() const;
};

} // namespace arcade
