#pragma once

#include "ui/canvas/game_view.h"
#include "ui/canvas/theme.h"

namespace arcade::hud {

/// A strip above a wide field.
class Header
{
public:
    /// The room that it needs.
    static constexpr QMarginsF margins{0, 72, 0, 0};

    Header(Layer &layer, const Shot &shot);

    /// For two sides that face each other: 0 is left and 1 is right.
    void addSide(int side, const QList<SeatLabel> &seats, const QString &score);
    void addMiddle(const QString &text, const TextStyle &style,
                   const QColor &colour = theme().muted);

    /// For one player: figures in five columns, counted from the left. Returns the room below it.
    QRectF addFigure(int column, const QString &caption, const QString &figure,
                     const QColor &colour = theme().text);

private:
    /// The part between two distances from the middle, on one side.
    QRectF part(int side, double from, double to) const;

    Layer &m_layer;
    QRectF m_area;
};

} // namespace arcade::hud
