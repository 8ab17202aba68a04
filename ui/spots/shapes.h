#pragma once

#include "ui/canvas/shapes.h"

namespace arcade::spots {

/// Told from a spot by its shape alone, though its cross helps.
struct Decoy
{
    QPointF centre;
    double radius;
    QColor colour;

    QRectF bounds() const { return squareAround(centre, radius); }
    void paint(QPainter &painter) const;
    bool operator==(const Decoy &) const = default;
};

/// Cached, like the crosshair, because it moves on every frame.
struct ValueTag
{
    QPointF centre;
    QString text;

    static constexpr double reach = 20;

    QRectF bounds() const { return squareAround(centre, reach); }
    void paint(QPainter &painter) const;
    bool operator==(const ValueTag &) const = default;
};

struct Crosshair
{
    QPointF centre;
    QColor colour;
    int percentLoaded;

    static constexpr double reach = 22;

    QRectF bounds() const { return squareAround(centre, reach); }
    void paint(QPainter &painter) const;
    bool operator==(const Crosshair &) const = default;
};

} // namespace arcade::spots
