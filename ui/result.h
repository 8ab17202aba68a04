#pragma once

#include "ui/game_entry.h"
#include "ui/score_row.h"

#include <QDateTime>

namespace arcade {

/// A finished match, as the results remember it.
struct Result
{
    /// Stored without its seed, and with only the options that are its mode's rules.
    Setup setup;
    QDateTime time;
    std::vector<int> scores;
    /// See Status::splits.
    std::vector<int> splits{};
    /// That of the match, and the name of its replay.
    QString id{};
    /// It counts towards the totals, and is not stored with the result.
    Ticks length{};

    /// The person with the highest score. Computers set no records.
    std::optional<int> bestPerson() const;
};

/// Of all finished matches of a game, including those whose results have made room.
struct Totals
{
    int matches = 0;
    std::chrono::seconds time{};
};

/// How a result compares with those before it.
struct Placing
{
    /// From 1, if it entered the best results.
    std::optional<int> rank{};
    std::optional<int> earlierBest{};
};

/// A result in words.
struct ResultText
{
    QColor colour;
    /// Whom it is about: the winners of a duel, or the person behind a score.
    QList<int> leaders;
    QList<int> others;
    QString score;
};

/// Results that belong together.
struct ResultTable
{
    const GameEntry *game = nullptr;
    const ModeInfo *mode = nullptr;
    /// What best scores must share to be compared. A list of recent matches has none of it.
    Options rules{};
    int seatCount = 0;
    LevelSet levels{};
    /// The ten best, or for recent matches the same as the latest.
    QList<Result> results{};
    /// The last hundred, newest first.
    QList<Result> latest{};

    ResultText textOf(const Result &result) const;
    /// One line for each result: its leaders, the score and the day.
    QList<ScoreRow> summary() const;
};

} // namespace arcade
