#include "ui/dialogs/score_plot.h"

#include "ui/canvas/label.h"
#include "ui/canvas/shapes.h"
#include "ui/figures.h"

#include <QPainter>

namespace arcade {

void ScorePlot::display(QList<Point> points, const ModeInfo &mode)
{
    m_points = std::move(points);
    m_mode = &mode;
    update();
}

void ScorePlot::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    Box{rect(), theme().window, theme().controlRadius}.paint(painter);
    if (m_points.isEmpty())
        return;

    constexpr TextStyle small{.size = 12};
    const QRectF area = QRectF(rect()).adjusted(76, 14, -18, -28);
    const auto [lowest, highest] = std::ranges::minmax(m_points, {}, &Point::score);
    const bool isRace = m_mode->ranking == Ranking::ShortestTimes;
    const int best = (isRace ? lowest : highest).score;
    const int worst = (isRace ? highest : lowest).score;
    const auto heightOf = [&](int score) {
        return area.top()
               + area.height()
                     * (best == worst ? 0.5 : (1.0 * best - score) / (1.0 * best - worst));
    };
    for (const int score : {best, worst}) {
        const double y = heightOf(score);
        Line{{area.left(), y, area.right(), y}, theme().line}.paint(painter);
        Label{{4, y - 9, area.left() - 14, 18},
              scoreFigure(score, m_mode->unit),
              small,
              theme().muted,
              Qt::AlignRight}
            .paint(painter);
    }
    for (const auto &[point, side] :
         {std::pair(m_points.first(), Qt::AlignLeft), {m_points.last(), Qt::AlignRight}}) {
        const QString day = QLocale().toString(point.time.toLocalTime(), QLocale::ShortFormat);
        Label{{area.left(), area.bottom() + 7, area.width(), 18}, day, small, theme().muted, side}
            .paint(painter);
    }

    // Evenly spaced, or an evening's matches would fall on one spot.
    const double stride =
        area.width() / static_cast<double>(std::max<qsizetype>(1, m_points.size() - 1));
    QPolygonF curve;
    for (const Point &point : std::as_const(m_points))
        curve << QPointF(area.left() + stride * static_cast<double>(curve.size()),
                         heightOf(point.score));
    for (qsizetype index = 1; index < curve.size(); ++index)
        Line{{curve[index - 1], curve[index]}, theme().accent, 1.5}.paint(painter);
    for (qsizetype index = 0; index < curve.size(); ++index) {
        const bool isBest = m_points[index].score == best;
        Dot{curve[index], isBest ? 4.5 : 2.5, isBest ? theme().highlight : theme().accent}.paint(
            painter);
    }
}

} // namespace arcade
