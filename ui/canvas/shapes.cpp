#include "ui/canvas/shapes.h"

#include "ui/canvas/mark.h"
#include "ui/canvas/sprite.h"
#include "ui/canvas/theme.h"

#include <QPainter>

namespace arcade {
namespace {

void shade(QGradient &gradient, const QColor &colour)
{
    gradient.setStops(
        {{0, mixed(colour, Qt::white, 0.4)}, {0.35, colour}, {1, mixed(colour, Qt::black, 0.25)}});
}

void paintLitFromAbove(QPainter &painter, const QRectF &area, const QColor &colour, double radius)
{
    QLinearGradient light(area.topLeft(), area.bottomLeft());
    shade(light, colour);
    painter.setBrush(light);
    painter.drawRoundedRect(area, radius, radius);
}

double shorterSide(const QRectF &area)
{
    return std::min(area.width(), area.height());
}

} // namespace

QRectF squareAround(QPointF centre, double radius)
{
    return grown({centre, centre}, radius);
}

QRectF grown(const QRectF &area, double margin)
{
    return area.adjusted(-margin, -margin, margin, margin);
}

QRectF Box::solid() const
{
    const QRectF inside = grown(area, -radius - borderWidth);
    return fill.alpha() == 255 && inside.isValid() ? inside : QRectF();
}

void Box::paint(QPainter &painter) const
{
    const QRectF edge = snapped(painter, area);
    painter.setBrush(fill);
    // QPainter would trace the whole outline, even for a small patch far from it.
    if ((border.alpha() == 0 && radius == 0) || solid().contains(painter.clipBoundingRect())) {
        painter.fillRect(edge, fill);
    } else if (border.alpha() == 0) {
        painter.setPen(Qt::NoPen);
        painter.drawRoundedRect(edge, radius, radius);
    } else {
        painter.setPen(QPen(border, borderWidth));
        painter.drawRoundedRect(grown(edge, -borderWidth / 2), radius, radius);
    }
}

QRectF Line::bounds() const
{
    return grown(QRectF(line.p1(), line.p2()).normalized(), width);
}

void Line::paint(QPainter &painter) const
{
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(line);
}

void Dashes::paint(QPainter &painter) const
{
    // Plain rectangles, which take a fraction of the time of a dashed pen.
    const double thickness = shorterSide(area);
    const QPointF along =
        area.width() > area.height() ? QPointF(thickness, 0) : QPointF(0, thickness);
    QRectF dash(area.topLeft(), area.topLeft() + QPointF(thickness, thickness) + 5 * along);
    for (; dash.intersects(area); dash.translate(11 * along))
        Box{dash & area, colour}.paint(painter);
}

void Ring::paint(QPainter &painter) const
{
    painter.setPen(QPen(colour, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
}

void Arc::paint(QPainter &painter) const
{
    // Qt counts sixteenths of a degree, anticlockwise from the right.
    constexpr double fullTurn = 360 * 16;
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(squareAround(centre, radius), qRound((0.25 - std::fmod(start, 1)) * fullTurn),
                    qRound(-length * fullTurn));
}

void Dot::paint(QPainter &painter) const
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

void Sphere::paint(QPainter &painter) const
{
    drawSprite(painter, bounds(), {"sphere", colour.rgba()},
               [this](QPainter &sprite, const QRectF &pixels) {
                   const double size = pixels.width();
                   QRadialGradient light(QPointF(0.36, 0.3) * size, 0.76 * size);
                   shade(light, colour);
                   sprite.setBrush(light);
                   sprite.drawEllipse(pixels);
               });
}

void Glow::paint(QPainter &painter) const
{
    drawSprite(painter, bounds(), {"glow", colour.rgba()},
               [this](QPainter &sprite, const QRectF &pixels) {
                   QRadialGradient light(pixels.center(), pixels.width() / 2);
                   light.setStops({{0, withOpacity(colour, 0.75)},
                                   {0.55, withOpacity(colour, 0.2)},
                                   {1, withOpacity(colour, 0)}});
                   sprite.fillRect(pixels, light);
               });
}

Tile Tile::of(const QRectF &area, int paletteIndex)
{
    return {area, theme().palette.at(paletteIndex),
            paletteIndex < paletteSize ? std::optional(paletteIndex) : std::nullopt};
}

void Tile::paint(QPainter &painter) const
{
    drawSprite(painter, snapped(painter, area), {"tile", colour.rgba()},
               [this](QPainter &sprite, const QRectF &pixels) {
                   const double side = shorterSide(pixels);
                   const double seam = std::max(0.5, std::round(side / 32));
                   paintLitFromAbove(sprite, grown(pixels, -seam), colour, side / 7);
               });
    if (mark && theme().hasMarks)
        Mark{area.center(), shorterSide(area) / 4.6, withOpacity(Qt::black, 0.72), *mark}.paint(
            painter);
}

void Paddle::paint(QPainter &painter) const
{
    drawSprite(painter, area, {"racket", colour.rgba()},
               [this](QPainter &sprite, const QRectF &pixels) {
                   paintLitFromAbove(sprite, pixels, colour, shorterSide(pixels) * 0.4);
               });
}

QRectF leftPart(const QRectF &row, double share)
{
    return row.adjusted(0, 0, -row.width() * (1 - share), 0);
}

QRectF rightPart(const QRectF &row, double share)
{
    return row.adjusted(row.width() * (1 - share), 0, 0, 0);
}

} // namespace arcade
