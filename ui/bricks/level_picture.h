#pragma once

#include "core/bricks/level_file.h"

#include <QRectF>

class QPainter;

namespace arcade::bricks {

/// A level as it is laid out.
struct LevelPicture
{
    /// That of its grid.
    static constexpr QSizeF shape{14, 9};

    QRectF area;
    Level level;
    /// Whether to show the bonuses and the hidden bricks too.
    bool showsSecrets = false;

    QRectF cellArea(int cell) const;

    QRectF bounds() const { return area; }
    void paint(QPainter &painter) const;
    bool operator==(const LevelPicture &) const = default;
};

} // namespace arcade::bricks
