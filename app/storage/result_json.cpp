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

QString toJson(const GameInfo &game, const Result &result)
{
    const Setup &setup = result.setup;
    QJsonObject rules;
    for (const auto &[key, value] : game.rulesOf(setup.mode, setup.options))
        rules.insert(QString::fromStdString(key), value);
    QJsonArray names;
    for (const Seat &seat : setup.seats)
        names.append(QString::fromStdString(seat.name));

    QJsonObject json;
    json[u"mode"] = QString::fromStdString(setup.mode);
    json[u"rules"] = rules;
    json[u"time"] = result.time.toUTC().toString(Qt::ISODate);
    json[u"seats"] = formatSeats(setup.seats);
    json[u"names"] = names;
    json[u"scores"] = toJson(result.scores);
    if (!setup.levels.name.empty()) {
        json[u"levels"] = QString::fromStdString(setup.levels.name);
        json[u"fingerprint"] = QString::fromStdString(setup.levels.fingerprint);
    }
    if (!result.splits.empty())
        json[u"splits"] = toJson(result.splits);

    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

std::optional<Result> resultFromJson(const GameInfo &game, const QString &text)
{
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    const ModeInfo *mode = game.findMode(json[u"mode"].toString().toStdString());
    if (!mode)
        return std::nullopt;

    // A result from before an option existed was played with that option's default.
    Setup setup = game.defaultSetup(*mode);
    for (const OptionSpec &spec : game.options) {
        int &value = setup.options[spec.key];
        value = json[u"rules"][QString::fromStdString(spec.key)].toInt(value);
        if (!spec.allows(value))
            return std::nullopt;
    }
    setup.seats = parseSeats(json[u"seats"].toString()).value_or(std::vector<Seat>());
    for (int seat = 0; seat < setup.seatCount(); ++seat)
        setup.seats[seat].name = json[u"names"][seat].toString().toStdString();

    setup.levels = {json[u"levels"].toString().toStdString(),
                    json[u"fingerprint"].toString().toStdString()};

    const Result result{setup, QDateTime::fromString(json[u"time"].toString(), Qt::ISODate),
                        numbersIn(json[u"scores"]), numbersIn(json[u"splits"])};
    const bool isSound = mode->admits(setup.seats) && setup.peopleCount() > 0
                         && result.scores.size() == setup.seats.size() && result.time.isValid();
    return isSound ? std::optional(result) : std::nullopt;
}

} // namespace arcade
