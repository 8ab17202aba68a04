#include "ui/widgets/score_list.h"

#include "ui/canvas/label.h"
#include "ui/canvas/mark.h"
#include "ui/canvas/shapes.h"
#include "ui/widgets/metrics.h"

#include <QPainter>

namespace arcade {
namespace {

constexpr double rowHeight = 37;
constexpr double columnGap = 14;
constexpr TextStyle rowStyle{.size = usualFontSize, .bold = true};

double widestOf(const QList<ScoreRow> &rows, QString ScoreRow::*column, const TextStyle &style)
{
    double widest = 0;
    for (const ScoreRow &row : rows) {
        if (!(row.*column).isEmpty())
            widest = std::max(widest, Label{{}, row.*column, style}.naturalWidth() + columnGap);
    }
    return widest;
}

} // namespace

void ScoreList::setRows(QList<ScoreRow> rows)
{
    m_rows = std::move(rows);
    QStringList spoken;
    for (const ScoreRow &row : std::as_const(m_rows))
        spoken.append(QStringList{row.name, row.figure, row.note}.join(u' '));
    setAccessibleDescription(spoken.join(u'\n'));
    updateGeometry();
    update();
}

QSize ScoreList::sizeHint() const
{
    return {zoomed(*this, 300), zoomed(*this, rowHeight * static_cast<double>(m_rows.size())) + 1};
}

void ScoreList::paintEvent(QPaintEvent * /*event*/)
{
    const double zoom = zoomOf(*this);
    const QList<ScoreRow> shown = m_rows.mid(0, static_cast<int>(height() / zoom / rowHeight));
    QRectF line(0, 0, width() / zoom, rowHeight);
    const double notesStart = line.right() - widestOf(shown, &ScoreRow::note, theme().note);
    const double figuresStart = notesStart - widestOf(shown, &ScoreRow::figure, rowStyle);
    const auto between = [&line](double left, double right) {
        return QRectF(left, line.top(), right - left, line.height());
    };

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(zoom, zoom);
    for (const ScoreRow &row : shown) {
        if (line.top() > 0)
            Box{{line.topLeft(), QSizeF(line.width(), 1 / zoom)}, theme().line}.paint(painter);
        Mark{{7, line.center().y()}, 5, row.colour, row.mark}.paint(painter);
        Label{between(20, figuresStart), row.name, rowStyle}.paint(painter);
        Label{between(figuresStart, notesStart), row.figure, rowStyle, theme().text, Qt::AlignRight}
            .paint(painter);
        Label{between(notesStart, line.right()), row.note, theme().note, theme().muted,
              Qt::AlignRight}
            .paint(painter);
        line.translate(0, rowHeight);
    }
}

} // namespace arcade
