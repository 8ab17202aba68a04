#pragma once

#include "ui/canvas/briefing.h"

#include <QWidget>

namespace arcade {

/// What was counted in a match, with a column of figures for each seat.
class StatisticsTable : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    const QList<Statistic> &statistics() const { return m_statistics; }
    /// Hides the table if there are no statistics.
    void display(QList<Statistic> statistics, QList<SeatLabel> seats);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// A long list stands in two blocks, side by side.
    int blockCount() const;
    int rowCount() const;

    QList<Statistic> m_statistics;
    QList<SeatLabel> m_seats;
};

} // namespace arcade
