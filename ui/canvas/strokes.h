#pragma once

#include <QPainterPath>
#include <QPen>

/// Shorthand for the line drawings of icons, around the origin.
namespace arcade::icon {

QPolygonF line(std::initializer_list<QPointF> points);
QPainterPath strokes(const QList<QPolygonF> &lines);
QPainterPath circles(const QList<QPointF> &centres, double radius);
/// `line` and its copies, a quarter turn apart.
QPainterPath fourfold(const QPolygonF &line);
/// `lines` and their mirror images.
QPainterPath twofold(const QList<QPolygonF> &lines);

/// Round at its ends and corners.
QPen pen(const QColor &colour, double width);

} // namespace arcade::icon
