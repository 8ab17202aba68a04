#include "app/ids.h"

#include <QRegularExpression>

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
    static const QRegularExpression pattern(u"^([a-z]+)(?:@([1-9]))?(?:/([1-9]))?$"_s);
    std::vector<Seat> seats;
    for (const QString &entry : text.split(u',')) {
        const QRegularExpressionMatch parts = pattern.match(entry.trimmed().toLower());
        const auto indexIn = [&parts](int group) {
            return parts.hasCaptured(group) ? std::optional(parts.captured(group).toInt() - 1)
                                            : std::nullopt;
        };
        const std::optional<Player> player = playerWithId(parts.captured(1).toStdString());
        if (!player)
            return std::nullopt;
        seats.push_back({.player = *player, .slot = indexIn(2), .team = indexIn(3)});
    }
    return seats;
}

QString formatSeats(const std::vector<Seat> &seats)
{
    QStringList entries;
    for (const Seat &seat : seats) {
        QString entry = QString::fromStdString(std::string(idOf(seat.player)));
        if (seat.slot && *seat.slot != entries.size())
            entry += u'@' + QString::number(*seat.slot + 1);
        if (seat.team)
            entry += u'/' + QString::number(*seat.team + 1);
        entries.append(entry);
    }
    return entries.join(u',');
}

} // namespace arcade
