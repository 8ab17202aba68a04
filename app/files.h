#pragma once

#include <QString>

namespace arcade {

/// Replaces the file as a whole or not at all. Returns a message for the user if that failed.
[[nodiscard]] QString writeFile(const QString &path, const QByteArray &contents);

} // namespace arcade
