#include "ui/canvas/label.h"

#include <QFontMetricsF>
#include <QPainter>

namespace arcade {
namespace {

/// Text that is placed as a whole, centred in a slot.
struct Run
{
    QString text;
    double width;
    double slot;
};

QList<Run> runsOf(const Label &label, const QFontMetricsF &metrics)
{
    if (!label.style.tabular) {
        const double width = metrics.horizontalAdvance(label.text);
        return {{label.text, width, width}};
    }
    QList<Run> runs;
    const double digitWidth = metrics.horizontalAdvance(u'0');
    for (const QChar character : label.text) {
        const double width = metrics.horizontalAdvance(character);
        runs.append({character, width, character.isDigit() ? digitWidth : width});
    }
    return runs;
}

double widthOf(const QList<Run> &runs)
{
    return std::accumulate(runs.begin(), runs.end(), 0.0,
                           [](double sum, const Run &run) { return sum + run.slot; });
}

} // namespace

double Label::naturalWidth() const
{
    return widthOf(runsOf(*this, QFontMetricsF(style.font())));
}

void Label::paint(QPainter &painter) const
{
    const QFont font = style.font();
    const QFontMetricsF metrics(font);
    const QList<Run> runs = runsOf(*this, metrics);
    const double width = widthOf(runs);
    const double scale = std::min({1.0, area.width() / width, area.height() / style.size});

    painter.save();
    painter.setFont(font);
    painter.setPen(colour);
    painter.translate(alignedLeft(area, width * scale, alignment), area.center().y());
    painter.scale(scale, scale);
    QPointF pen(0, metrics.capHeight() / 2);
    for (const Run &run : runs) {
        painter.drawText(pen + QPointF((run.slot - run.width) / 2, 0), run.text);
        pen.rx() += run.slot;
    }
    painter.restore();
}

double alignedLeft(const QRectF &area, double width, Qt::AlignmentFlag alignment)
{
    if (alignment == Qt::AlignLeft)
        return area.left();
    return alignment == Qt::AlignRight ? area.right() - width : area.center().x() - width / 2;
}

} // namespace arcade
