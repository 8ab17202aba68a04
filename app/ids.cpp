#include "app/ids.h"

using namespace Qt::StringLiterals;

namespace arcade {

std::string toId(const QString &text)
{
    return text.trimmed().toLower().toStdString();
}

QStringList rendererIds()
{
    return {u"raster"_s, u"opengl"_s};
}

std::optional<Renderer> rendererWithId(const QString &text)
{
    const qsizetype index = rendererIds().indexOf(QString::fromStdString(toId(text)));
    return index < 0 ? std::nullopt : std::optional(static_cast<Renderer>(index));
}

QStringList playerIds()
{
    QStringList ids;
    for (const Player player : allPlayers)
        ids.append(formatSeats({{player}}));
    return ids;
}

std::optional<std::vector<Seat>> parseSeats(const QString &text)
{
    std::vector<Seat> seats;
    for (const QString &entry : text.split(u',')) {
        const std::optional<Player> player = playerWithId(toId(entry));
        if (!player)
            return std::nullopt;
        seats.push_back({*player});
    }
    return seats;
}

QString formatSeats(const std::vector<Seat> &seats)
{
    QStringList ids;
    for (const Seat &seat : seats)
        ids.append(QString::fromStdString(std::string(idOf(seat.player))));
    return ids.join(u',');
}

} // namespace arcade
