#include "ui/canvas/header.h"

#include "ui/canvas/hud.h"
#include "ui/canvas/label.h"
#include "ui/canvas/mark.h"

namespace arcade::hud {

Header::Header(Layer &layer, const Shot &shot) : m_layer(layer)
{
    constexpr double narrowest = 940;
    const QRectF field = shot.camera.field();
    const double width = std::max(field.width(), narrowest);
    m_area = {field.center().x() - width / 2, field.top() - margins.top(), width, 62};
}

void Header::addSide(int side, const QList<SeatLabel> &seats, const QString &score)
{
    const Qt::AlignmentFlag outwards = side == 0 ? Qt::AlignLeft : Qt::AlignRight;
    const Qt::AlignmentFlag inwards = side == 0 ? Qt::AlignRight : Qt::AlignLeft;
    const double scoreEnd = seats.size() > 1 ? 130 : 220;
    if (!score.isEmpty())
        m_layer.add(Label{part(side, 52, scoreEnd), score, theme().largeFigure,
                          seats.first().colour, inwards});

    // From the outside in, as they stand on the field.
    const double share = (m_area.width() / 2 - scoreEnd) / static_cast<double>(seats.size());
    const double indent = theme().hasMarks ? 20 : 0;
    double outer = m_area.width() / 2;
    for (const SeatLabel &seat : seats) {
        const QRectF area = part(side, outer - share + 12, outer);
        const QColor colour = seats.size() > 1 ? seat.colour : theme().text;
        m_layer.add(Label{area.adjusted(side == 0 ? indent : 0, 0, side == 0 ? 0 : -indent, -32),
                          seat.name, theme().name, colour, outwards});
        if (theme().hasMarks)
            m_layer.add(Mark{{side == 0 ? area.left() + 7 : area.right() - 7, area.top() + 15},
                             5,
                             seat.colour,
                             seat.mark});
        addKeysOrRole(m_layer, area.adjusted(0, 34, 0, -2), seat, outwards);
        outer -= share;
    }
}

void Header::addMiddle(const QString &text, const TextStyle &style, const QColor &colour)
{
    m_layer.add(Label{part(1, -44, 44), text, style, colour, Qt::AlignHCenter});
}

QRectF Header::addFigure(int column, const QString &caption, const QString &figure,
                         const QColor &colour)
{
    constexpr int columns = 5;
    const double width = m_area.width() / columns;
    const bool isLast = column == columns - 1;
    const QRectF area(m_area.left() + column * width, m_area.top(), width - (isLast ? 0 : 24), 20);
    const Qt::AlignmentFlag alignment = isLast ? Qt::AlignRight : Qt::AlignLeft;
    m_layer.add(Label{area, caption, theme().caption, theme().muted, alignment});
    m_layer.add(Label{area.adjusted(0, 20, 0, 38), figure, theme().figure, colour, alignment});
    return area.adjusted(0, 59, 0, 43);
}

QRectF Header::part(int side, double from, double to) const
{
    return {m_area.center().x() + (side == 0 ? -to : from), m_area.top(), to - from,
            m_area.height()};
}

} // namespace arcade::hud
