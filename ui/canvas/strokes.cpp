#include "ui/canvas/strokes.h"

#include <QTransform>

namespace arcade::icon {

QPainterPath strokes(const QList<QPolygonF> &lines)
{
    QPainterPath path;
    for (const QPolygonF &line : lines)
        path.addPolygon(line);
    return path;
}

QPainterPath circles(const QList<QPointF> &centres, double radius)
{
    QPainterPath path;
    for (const QPointF centre : centres)
        path.addEllipse(centre, radius, radius);
    return path;
}

QPainterPath fourfold(const QPolygonF &line)
{
    QList<QPolygonF> lines;
    for (const int degrees : {0, 90, 180, 270})
        lines.append(QTransform().rotate(degrees).map(line));
    return strokes(lines);
}

QPolygonF line(std::initializer_list<QPointF> points)
{
    return QList<QPointF>(points);
}

QPainterPath twofold(const QList<QPolygonF> &lines)
{
    QPainterPath path = strokes(lines);
    path.addPath(QTransform::fromScale(-1, 1).map(path));
    return path;
}

QPen pen(const QColor &colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace arcade::icon
