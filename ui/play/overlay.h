#pragma once

#include "ui/score_row.h"

#include <QWidget>

class QLabel;

namespace arcade {

class FlatButton;
class Panel;
class ScoreList;

/// Dims the field and shows a plate with a heading and choices.
class Overlay : public QWidget
{
    Q_OBJECT

public:
    explicit Overlay(QWidget *parent);

Q_SIGNALS:
    void restartRequested();
    void leaveRequested();

protected:
    Panel &plate() const { return *m_plate; }
    QLabel &heading() const { return *m_heading; }

    virtual void retranslate() = 0;

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    Panel *m_plate;
    QLabel *m_heading;
};

} // namespace arcade
