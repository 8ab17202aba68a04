#pragma once

#include <QList>
#include <QSize>
#include <QString>

#include <functional>

namespace arcade::bench {

class Screen;

/// A program to measure.
struct Subject
{
    enum class Kind {
        ToolkitPeer, ///< Built on Qt or GTK. The targets are set against these.
        Reference,   ///< Shown only to compare with.
        Own,
    };
    enum class Play { Idle, FallingBlocks, BlocksDuel, Balls, Curves };

    QString name;
    Kind kind;
    Play play;
    /// Program and arguments, after any VARIABLE=value.
    QString command;
    /// Gets it into play, once its window has the usual size.
    std::function<void(Screen &)> begin;
    QSize screenSize{1920, 1080};
};

QList<Subject> allSubjects();

} // namespace arcade::bench
