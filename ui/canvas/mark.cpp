#include "ui/canvas/mark.h"

#include "ui/canvas/shapes.h"
#include "ui/canvas/sprite.h"
#include "ui/canvas/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace arcade {
namespace {

/// Shapes with points need more room than a disc to look as large.
constexpr double markReach = 1.35;

/// Corners around the origin, from the top, alternately at the two distances.
QPainterPath star(int corners, double outer, double inner, double turn = 0)
{
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner)
        outline << QLineF::fromPolar(corner % 2 == 0 ? outer : inner,
                                     90 + turn + 360.0 * corner / corners)
                       .p2();
    QPainterPath path;
    path.addPolygon(outline);
    return path;
}

QPainterPath outlineOf(int index)
{
    QPainterPath disc;
    disc.addEllipse(QPointF(), 1, 1);
    QPainterPath ring;
    ring.addEllipse(QPointF(), 1.15, 1.15);
    ring.addEllipse(QPointF(), 0.6, 0.6);
    QPainterPath plus;
    plus.setFillRule(Qt::WindingFill);
    plus.addRect(-1.2, -0.36, 2.4, 0.72);
    plus.addRect(-0.36, -1.2, 0.72, 2.4);
    QPainterPath bar;
    bar.addRect(-1.3, -0.42, 2.6, 0.84);
    const std::array outlines{disc,
                              star(3, 1.3, 1.3).translated(0, 0.2),
                              plus,
                              star(4, 1.3, 1.3, 45),
                              bar,
                              ring,
                              star(8, 1.35, 0.45, 45),
                              star(3, 1.3, 1.3, 180).translated(0, -0.2)};
    return outlines.at(index % outlines.size());
}

} // namespace

QRectF Mark::bounds() const
{
    return squareAround(centre, radius * markReach + 0.5);
}

void Mark::paint(QPainter &painter) const
{
    if (!theme().hasMarks) {
        Dot{centre, radius, colour}.paint(painter);
        return;
    }
    drawSprite(painter, squareAround(centre, radius * markReach), {"mark", colour.rgba(), index},
               [this](QPainter &sprite, const QRectF &pixels) {
                   centreOn(sprite, pixels, markReach);
                   sprite.fillPath(outlineOf(index), colour);
               });
}

} // namespace arcade
