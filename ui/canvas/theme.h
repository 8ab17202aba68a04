#pragma once

#include "core/engine/events.h"

#include <QColor>
#include <QFont>

#include <array>

namespace arcade {

struct TextStyle
{
    /// In scene units.
    int size = 0;
    bool bold = false;
    /// Small spaced capitals, as above a figure.
    bool capitals = false;
    /// Gives all digits one width, so that a changing digit does not shift its neighbours.
    bool tabular = false;

    QFont font() const;

    bool operator==(const TextStyle &) const = default;
};

/// Every colour, radius and text style of the launcher and the games.
struct Theme
{
    /// The dark theme is the default value.
    static Theme light();
    static Theme highContrast();

    /// Whether seats and colours also differ by shape.
    bool hasMarks = false;
    /// Whether to do without sparks, trails, flashes and shakes.
    bool isCalm = false;
    QColor window{0x0E1220};
    QColor field{0x090C16};
    QColor panel{0x171C2E};
    QColor raised{0x222945};
    QColor line{0x2A3150};
    QColor text{0xE8ECF8};
    QColor muted{0x8D97B8};
    QColor accent{0x4DA8FF};
    QColor good{0x3DDC97};
    QColor bad{0xFF5A6E};
    QColor highlight{0xFFE14D};
    QColor court{0x0D2B26};
    QColor courtLine{0x2B6B5C};

    std::array<QColor, 8> seats{0xFF5A6E, 0x3DDC97, 0xFF7AD9, 0x4DA8FF,
                                0xFFA23E, 0xC9D1E6, 0xFFE14D, 0x9D7BFF};
    /// A family of colours for each team, so that mates look related but not alike.
    std::array<std::array<QColor, 4>, 4> teams{{{0xFF5A6E, 0xFF9448, 0xFF7AD9, 0xFFC4C4},
                                                {0x4DA8FF, 0x9D7BFF, 0x45E0EA, 0xC9D8FF},
                                                {0x3DDC97, 0xA8E84A, 0x1FA37A, 0xC8F5DC},
                                                {0xFFE14D, 0xFFF8D0, 0xC9A227, 0xD8CFA0}}};
    std::array<QColor, chalkColour + 1> palette{0xFF5A6E, 0xFFA23E, 0xFFE14D, 0x3DDC97, 0x45D4EA,
                                                0x5A8CFF, 0xB67BFF, 0x6B7494, 0xDDE3F2};

    double panelRadius = 12;
    double controlRadius = 7;

    TextStyle caption{.size = 14, .capitals = true};
    TextStyle note{.size = 14};
    TextStyle keyCap{.size = 14, .bold = true};
    TextStyle name{.size = 19, .bold = true};
    TextStyle smallFigure{.size = 19, .bold = true, .tabular = true};
    TextStyle figure{.size = 32, .bold = true, .tabular = true};
    TextStyle largeFigure{.size = 52, .bold = true, .tabular = true};
    bool operator==(const Theme &) const = default;
};

const Theme &theme();
/// Only for the canvas. See applyTheme().
void setTheme(const Theme &chosen);
/// Changes with the theme, so that whatever is kept as pixels can tell that it is stale.
int themeRevision();

/// `from`, moved towards `to` by a share between 0 and 1.
QColor mixed(const QColor &from, const QColor &to, double share);
QColor withOpacity(QColor colour, double opacity);

} // namespace arcade
