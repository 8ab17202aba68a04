#include "tests/support/rows.h"

#include <QTest>

using namespace Qt::StringLiterals;

namespace arcade::test {

void addGameRows()
{
    QTest::addColumn<QString>("game");
    for (const GameEntry *game : shippedGames())
        QTest::newRow(game->info().id.c_str()) << game->id();
}

void addModeRows()
{
    QTest::addColumn<QString>("game");
    QTest::addColumn<QString>("mode");
    for (const GameEntry *game : shippedGames()) {
        for (const ModeInfo &mode : game->info().modes) {
            QTest::addRow("%s %s", game->info().id.c_str(), mode.id.c_str())
                << game->id() << QString::fromStdString(mode.id);
        }
    }
}

const GameEntry &gameOfRow()
{
    QFETCH(QString, game);
    return *findGame(shippedGames(), game);
}

const ModeInfo &modeOfRow()
{
    QFETCH(QString, mode);
    return *gameOfRow().info().findMode(mode.toStdString());
}

bool isRowEndless()
{
    return modeOfRow().id == "zen";
}

QString argumentsOfRow()
{
    return u"--seed 1 --game %1 --mode %2"_s.arg(gameOfRow().id(),
                                                 QString::fromStdString(modeOfRow().id));
}

} // namespace arcade::test
