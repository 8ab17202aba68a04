#include "ui/bricks/texts.h"

#include <algorithm>

namespace arcade::bricks {
namespace {

constexpr std::array ownTitles{
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Sunrise"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Rainbow"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Twins"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Heart"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Honey"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Shield"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Fuse"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Downpour"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Pillars"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Invader"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Hourglass"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Vault"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Thorns"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Fireworks"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Gold Rush"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Garden"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Magnet"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Seeds"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Pinball"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Castle"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Snowflake"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Mirage"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Dice"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Owl"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Jester"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Feather"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Whirlpool"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Phantom"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Clockwork"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Volcano"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Butterfly"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Labyrinth"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Reactor"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Chess"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Jungle"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Skull"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Orbit"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Fortress"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Dragon"),
    QT_TRANSLATE_NOOP("arcade::bricks::Level", "Crown"),
};

} // namespace

QString Texts::titleOf(const Level &level)
{
    const bool isOwn =
        level.author == "Canvas Arcade" && std::ranges::count(ownTitles, level.title) > 0;
    if (isOwn)
        return QCoreApplication::translate("arcade::bricks::Level", level.title.c_str());
    constexpr int longest = 30;
    const QString title = QString::fromStdString(level.title);
    return title.size() > longest ? title.left(longest - 1) + u'…' : title;
}

} // namespace arcade::bricks
