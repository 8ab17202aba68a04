#pragma once

#include "core/engine/options.h"
#include "ui/keys/controls.h"
#include "ui/score_row.h"

#include <QColor>

namespace arcade {

struct SeatLabel
{
    QString name;
    QColor colour;
    /// Describes a computer player. Empty for a person.
    QString role;
    /// None for a computer player.
    Controls controls;
    bool hasPointer = false;
    /// Empty outside team play.
    QString team{};
    /// See Mark.
    int mark = 0;

    bool isPerson() const { return role.isEmpty(); }
};

/// What a view shows that is no part of the match's state.
struct Briefing
{
    QList<SeatLabel> seats;
    /// The keys that belong to no one seat.
    Controls sharedControls;
    /// As they are now, which for display options may differ from the match's setup.
    Options options;
    /// The results to beat, best first.
    QList<ScoreRow> best{};
    /// See Status::splits. Those of the best result.
    std::vector<int> bestSplits{};

    /// Shown at the start, unless it is empty.
    QString goal{};

    bool isOn(const std::string &option) const { return options.at(option) != 0; }
};

} // namespace arcade
