#include "app/storage/result_json.h"

#include "app/setup_json.h"

#include <QJsonDocument>

namespace arcade {

QString toJson(const GameInfo &game, const Result &result)
{
    const Setup &setup = result.setup;
    QJsonObject json = toJson(setup, game.rulesOf(setup.mode, setup.options), u"rules");
    json[u"time"] = result.time.toUTC().toString(Qt::ISODate);
    json[u"scores"] = toJson(result.scores);
    if (!result.splits.empty())
        json[u"splits"] = toJson(result.splits);
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

std::optional<Result> resultFromJson(const GameInfo &game, const QString &text)
{
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    std::optional<Setup> setup = setupFromJson(game, json, u"rules");
    if (!setup)
        return std::nullopt;
    const Result result{std::move(*setup),
                        QDateTime::fromString(json[u"time"].toString(), Qt::ISODate),
                        numbersIn(json[u"scores"]), numbersIn(json[u"splits"])};
    const bool isSound = result.setup.peopleCount() > 0
                         && result.scores.size() == result.setup.seats.size()
                         && result.time.isValid();
    return isSound ? std::optional(result) : std::nullopt;
}

} // namespace arcade
