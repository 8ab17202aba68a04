#pragma once

#include "ui/canvas/shapes.h"

/// The shapes that only effects use. A progress runs from 0 to 1.
namespace arcade {

constexpr double easedOut(double progress)
{
    return 1 - (1 - progress) * (1 - progress);
}

struct Sparks
{
    static constexpr double largest = 3;

    QPointF centre;
    double reach;
    int count;
    QColor colour;
    double progress;

    QRectF bounds() const { return squareAround(centre, reach * easedOut(progress) + largest); }
    void paint(QPainter &painter) const;
    bool operator==(const Sparks &) const = default;
};

/// Where a ball has been. Cached, unlike a Dot, which at this size Qt would fill on several
/// threads.
struct Afterimage
{
    QPointF centre;
    double radius;
    QColor colour;

    QRectF bounds() const { return squareAround(centre, radius); }
    void paint(QPainter &painter) const;
    bool operator==(const Afterimage &) const = default;
};

/// The way that something has dropped, fading towards the top.
struct Streak
{
    QRectF area;
    QColor colour;

    QRectF bounds() const { return area; }
    void paint(QPainter &painter) const;
    bool operator==(const Streak &) const = default;
};

/// Has a rim of the field's colour, so that it can be read over anything.
struct FadingText
{
    QRectF area;
    QString text;
    QColor colour;
    double opacity;

    QRectF bounds() const { return area; }
    void paint(QPainter &painter) const;
    bool operator==(const FadingText &) const = default;
};

} // namespace arcade
