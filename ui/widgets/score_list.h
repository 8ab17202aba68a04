#pragma once

#include "ui/score_row.h"

#include <QWidget>

namespace arcade {

/// Names and figures, one to a line. It shows as many as fit.
class ScoreList : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    const QList<ScoreRow> &rows() const { return m_rows; }
    void setRows(QList<ScoreRow> rows);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<ScoreRow> m_rows;
};

} // namespace arcade
