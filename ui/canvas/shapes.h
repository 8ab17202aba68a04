#pragma once

#include <QColor>
#include <QLineF>
#include <QRectF>

#include <optional>

class QPainter;

/// The shapes that the games share. All lengths are scene units.
namespace arcade {

QRectF squareAround(QPointF centre, double radius);
QRectF grown(const QRectF &area, double margin);
/// A share of the row's width, from either end.
QRectF leftPart(const QRectF &row, double share);
QRectF rightPart(const QRectF &row, double share);

/// A rounded rectangle. The border lies inside the area.
struct Box
{
    QRectF area;
    QColor fill;
    double radius = 0;
    QColor border = Qt::transparent;
    double borderWidth = 1.5;

    QRectF bounds() const { return area; }
    QRectF solid() const;
    void paint(QPainter &painter) const;
    bool operator==(const Box &) const = default;
};

struct Line
{
    QLineF line;
    QColor colour;
    double width = 1;

    QRectF bounds() const;
    void paint(QPainter &painter) const;
    bool operator==(const Line &) const = default;
};

/// A row of dashes along the longer side of its area.
struct Dashes
{
    QRectF area;
    QColor colour;

    QRectF bounds() const { return area; }
    void paint(QPainter &painter) const;
    bool operator==(const Dashes &) const = default;
};

struct Ring
{
    QPointF centre;
    double radius = 0;
    QColor colour;
    double width = 2;

    QRectF bounds() const { return squareAround(centre, radius + width / 2); }
    void paint(QPainter &painter) const;
    bool operator==(const Ring &) const = default;
};

/// Part of a ring, clockwise. Both figures are shares of a full turn, which begins at the top.
struct Arc
{
    QPointF centre;
    double radius = 0;
    double length = 1;
    QColor colour;
    double start = 0;

    static constexpr double width = 2.5;

    QRectF bounds() const { return squareAround(centre, radius + width / 2); }
    void paint(QPainter &painter) const;
    bool operator==(const Arc &) const = default;
};

/// A flat disc, placed to a fraction of a pixel.
struct Dot
{
    QPointF centre;
    double radius = 0;
    QColor colour;

    QRectF bounds() const { return squareAround(centre, radius); }
    void paint(QPainter &painter) const;
    bool operator==(const Dot &) const = default;
};

/// A shaded ball.
struct Sphere
{
    QPointF centre;
    double radius = 0;
    QColor colour;

    QRectF bounds() const { return squareAround(centre, radius); }
    void paint(QPainter &painter) const;
    bool operator==(const Sphere &) const = default;
};

/// Soft light, to go behind something small that must not be lost from sight.
struct Glow
{
    QPointF centre;
    double radius = 0;
    QColor colour;

    QRectF bounds() const { return squareAround(centre, radius); }
    void paint(QPainter &painter) const;
    bool operator==(const Glow &) const = default;
};

/// A shaded cell of a grid. It leaves an even seam to its neighbours.
struct Tile
{
    QRectF area;
    QColor colour;
    /// See Mark. It shows only in a theme with marks.
    std::optional<int> mark{};

    /// In a colour of the palette, with that colour's mark.
    static Tile of(const QRectF &area, int paletteIndex);

    QRectF bounds() const { return area; }
    void paint(QPainter &painter) const;
    bool operator==(const Tile &) const = default;
};

struct Paddle
{
    QRectF area;
    QColor colour;

    QRectF bounds() const { return area; }
    void paint(QPainter &painter) const;
    bool operator==(const Paddle &) const = default;
};

} // namespace arcade
