#pragma once

#include "core/engine/setup.h"
#include "ui/canvas/surface.h"

#include <QStringList>

/// The words that the command line and the stored files share. Readers ignore letter case and
/// stray spaces.
namespace arcade {

std::string toId(const QString &text);

/// In the order of the enumerators.
QStringList rendererIds();
std::optional<Renderer> rendererWithId(const QString &text);

QStringList playerIds();
/// Reads a list such as "human,easy@5/2", where @ gives a slot and / a team, both counted from 1.
/// Empty if any entry is unknown.
std::optional<std::vector<Seat>> parseSeats(const QString &text);
QString formatSeats(const std::vector<Seat> &seats);

} // namespace arcade
