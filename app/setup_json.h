#pragma once

#include "core/engine/game_info.h"

#include <QJsonArray>
#include <QJsonObject>

/// The part of a setup that results and replays both store.
namespace arcade {

QJsonArray toJson(const std::vector<int> &numbers);
std::vector<int> numbersIn(const QJsonValue &array);

/// The mode, the seats, the level set's name, and `options` under the given key.
QJsonObject toJson(const Setup &setup, const Options &options, QStringView optionsKey);
/// Empty unless the game could have been set up that way.
std::optional<Setup> setupFromJson(const GameInfo &game, const QJsonObject &json,
                                   QStringView optionsKey);

} // namespace arcade
