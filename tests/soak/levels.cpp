// Lets the hard computer player play every level of the given sets, and checks each tick.

#include "app/levels/level_source.h"
#include "tests/support/level_play.h"
#include "ui/bricks/entry.h"

#include <QTextStream>

using namespace arcade;
using namespace arcade::test;

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);
    constexpr std::array names{"finished", "lost", "endless", "inconsistent"};
    std::array<int, names.size()> counts{};
    for (const QString &path : QCoreApplication::arguments().mid(1)) {
        const LevelSource source = LevelSource::read(*bricks::entry().levelKit(), path);
        if (!source.isValid())
            qFatal("%s", qPrintable(source.reading.error));
        for (int level = 1; level <= source.levelCount(); ++level) {
            const Outcome outcome = playLevel(source.set, level);
            ++counts.at(outcome);
            if (outcome > Lost)
                out << path << " level " << level << ": " << names.at(outcome) << Qt::endl;
        }
    }
    for (std::size_t outcome = 0; outcome < names.size(); ++outcome)
        out << names.at(outcome) << ' ' << counts.at(outcome) << '\n';
    return counts[Endless] + counts[Inconsistent] == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
