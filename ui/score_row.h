#pragma once

#include <QColor>
#include <QString>

namespace arcade {

/// One line of standings or results, ready to show.
struct ScoreRow
{
    QColor colour;
    QString name;
    QString figure;
    QString note{};
};

} // namespace arcade
