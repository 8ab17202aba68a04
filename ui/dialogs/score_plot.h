#pragma once

#include "core/engine/game_info.h"

#include <QDateTime>
#include <QWidget>

namespace arcade {

/// One player's scores from match to match, with the better ones higher.
class ScorePlot : public QWidget
{
    Q_OBJECT

public:
    struct Point
    {
        QDateTime time;
        int score;
    };

    using QWidget::QWidget;

    const QList<Point> &points() const { return m_points; }
    /// Oldest first.
    void display(QList<Point> points, const ModeInfo &mode);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<Point> m_points;
    const ModeInfo *m_mode = nullptr;
};

} // namespace arcade
