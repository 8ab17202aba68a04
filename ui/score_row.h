#pragma once

#include <QColor>
#include <QStringList>

namespace arcade {

/// One line of standings or results, ready to show.
struct ScoreRow
{
    QColor colour;
    QString name;
    QString figure;
    QString note{};
    /// See Mark.
    int mark = 0;
};

/// One thing that was counted in a match.
struct Statistic
{
    QString label;
    /// One for each seat, or one for all.
    QStringList figures{};
};

} // namespace arcade
