#include "app/setup_json.h"

#include "app/ids.h"
#include "ui/game_entry.h"

namespace arcade {

QJsonArray toJson(const std::vector<int> &numbers)
{
    QJsonArray array;
    for (const int number : numbers)
        array.append(number);
    return array;
}

std::vector<int> numbersIn(const QJsonValue &array)
{
    std::vector<int> numbers;
    for (const QJsonValue number : array.toArray())
        numbers.push_back(number.toInt());
    return numbers;
}

QJsonObject toJson(const Setup &setup, const Options &options, QStringView optionsKey)
{
    QJsonObject values;
    for (const auto &[key, value] : options)
        values.insert(QString::fromStdString(key), value);
    QJsonArray names;
    for (const Seat &seat : setup.seats)
        names.append(QString::fromStdString(seat.name));

    QJsonObject json;
    json[u"mode"] = QString::fromStdString(setup.mode);
    json[optionsKey] = values;
    json[u"seats"] = formatSeats(setup.seats);
    json[u"names"] = names;
    if (!setup.levels.name.empty()) {
        json[u"levels"] = QString::fromStdString(setup.levels.name);
        json[u"fingerprint"] = QString::fromStdString(setup.levels.fingerprint);
    }
    return json;
}

std::optional<Setup> setupFromJson(const GameInfo &game, const QJsonObject &json,
                                   QStringView optionsKey)
{
    const ModeInfo *mode = game.findMode(json[u"mode"].toString().toStdString());
    if (!mode)
        return std::nullopt;

    // A match from before an option existed was played with that option's default.
    Setup setup = game.defaultSetup(*mode);
    const QJsonObject values = json[optionsKey].toObject();
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        const OptionSpec *spec = game.findOption(entry.key().toStdString());
        if (spec == nullptr || !entry->isDouble() || !spec->allows(entry->toInt()))
            return std::nullopt;
        setup.options[spec->key] = entry->toInt();
    }
    setup.seats = parseSeats(json[u"seats"].toString()).value_or(std::vector<Seat>());
    for (int seat = 0; seat < setup.seatCount(); ++seat)
        setup.seats[seat].name =
            json[u"names"][seat].toString().left(GameEntry::maxNameLength).toStdString();
    setup.levels = {json[u"levels"].toString().toStdString(),
                    json[u"fingerprint"].toString().toStdString()};
    return mode->admits(setup.seats) ? std::optional(setup) : std::nullopt;
}

} // namespace arcade
