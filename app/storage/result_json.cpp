#include "app/storage/result_json.h"

#include "app/ids.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace arcade {
namespace {

std::vector<int> numbersIn(const QJsonValue &array)
{
    std::vector<int> numbers;
    for (const QJsonValue number : array.toArray())
        numbers.push_back(number.toInt());
    return numbers;
}

} // namespace

QJsonArray toJson(const std::vector<int> &numbers)
{
    QJsonArray array;
    for (const int number : numbers)
        array.append(number);
    return array;
}

QString toJson(const Result &result)
{
    QJsonObject rules;
    for (const auto &[key, value] : result.rules)
        rules.insert(QString::fromStdString(key), value);
    QJsonArray names;
    for (const Seat &seat : result.seats)
        names.append(QString::fromStdString(seat.name));

    QJsonObject json;
    json[u"mode"] = QString::fromStdString(result.mode);
    json[u"rules"] = rules;
    json[u"time"] = result.time.toUTC().toString(Qt::ISODate);
    json[u"seats"] = formatSeats(result.seats);
    json[u"names"] = names;
    json[u"scores"] = toJson(result.scores);
    json[u"winners"] = toJson(result.winners);
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

std::optional<Result> resultFromJson(const GameInfo &game, const QString &text)
{
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    Result result{.mode = json[u"mode"].toString().toStdString(),
                  .rules = {},
                  .time = QDateTime::fromString(json[u"time"].toString(), Qt::ISODate),
                  .seats = parseSeats(json[u"seats"].toString()).value_or(std::vector<Seat>()),
                  .scores = numbersIn(json[u"scores"]),
                  .winners = numbersIn(json[u"winners"])};
    const QJsonObject rules = json[u"rules"].toObject();
    for (auto rule = rules.begin(); rule != rules.end(); ++rule)
        result.rules[rule.key().toStdString()] = rule.value().toInt();
    for (int seat = 0; seat < std::ssize(result.seats); ++seat)
        result.seats[seat].name = json[u"names"][seat].toString().toStdString();

    const ModeInfo *mode = game.findMode(result.mode);
    const bool isSound = mode && mode->admits(result.seats.size())
                         && result.scores.size() == result.seats.size() && result.time.isValid();
    return isSound ? std::optional(result) : std::nullopt;
}

} // namespace arcade
