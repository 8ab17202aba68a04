#include "ui/widgets/statistics_table.h"

#include "ui/canvas/label.h"
#include "ui/widgets/metrics.h"

#include <QPainter>

namespace arcade {
namespace {

constexpr double statisticHeight = 25;
constexpr double labelWidth = 170;
constexpr double figureWidth = 62;
constexpr double blockGap = 30;

} // namespace

void StatisticsTable::display(QList<Statistic> statistics, QList<SeatLabel> seats)
{
    m_statistics = std::move(statistics);
    m_seats = std::move(seats);
    QStringList spoken;
    for (const Statistic &statistic : std::as_const(m_statistics))
        spoken.append(statistic.label + u' ' + statistic.figures.join(u' '));
    setAccessibleDescription(spoken.join(u'\n'));
    setHidden(m_statistics.isEmpty());
    updateGeometry();
    update();
}

QSize StatisticsTable::sizeHint() const
{
    const double blockWidth = labelWidth + figureWidth * (m_seats.size() > 1 ? 2 : 1);
    return {zoomed(*this, (blockWidth + blockGap) * blockCount() - blockGap),
            zoomed(*this, statisticHeight * rowCount() + 8)};
}

void StatisticsTable::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const double zoom = zoomOf(*this);
    painter.scale(zoom, zoom);
    const double stride = (width() / zoom + blockGap) / blockCount();
    for (int index = 0; index < m_statistics.size(); ++index) {
        const Statistic &statistic = m_statistics[index];
        const auto [block, row] = std::div(index, rowCount());
        QRectF line(block * stride, row * statisticHeight, stride - blockGap, statisticHeight);
        for (qsizetype seat = statistic.figures.size() - 1; seat >= 0; --seat) {
            line.setRight(line.right() - figureWidth);
            Label{{line.topRight(), QSizeF(figureWidth, line.height())},
                  statistic.figures[seat],
                  theme().keyCap,
                  statistic.figures.size() > 1 ? m_seats[seat].colour : theme().text,
                  Qt::AlignRight}
                .paint(painter);
        }
        Label{line, statistic.label, theme().note, theme().muted}.paint(painter);
    }
}

int StatisticsTable::blockCount() const
{
    return m_statistics.size() > 4 ? 2 : 1;
}

int StatisticsTable::rowCount() const
{
    return (static_cast<int>(m_statistics.size()) + blockCount() - 1) / blockCount();
}

} // namespace arcade
