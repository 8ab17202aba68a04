#pragma once

#include "core/engine/ticks.h"

#include <QSlider>

namespace arcade {

/// A place in a replay, in ticks, with marks. A click goes straight to its place.
class TimeSlider : public QSlider
{
    Q_OBJECT

public:
    explicit TimeSlider(QWidget *parent) : QSlider(Qt::Horizontal, parent) { setMinimumHeight(28); }

    const std::vector<Ticks> &marks() const { return m_marks; }
    void setMarks(std::vector<Ticks> marks);

protected:
    void paintEvent(QPaintEvent *event) override;
    void sliderChange(SliderChange change) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    int span() const;
    int placeOf(int ticks) const;

    std::vector<Ticks> m_marks;
    int m_paintedPlace = 0;
};

} // namespace arcade
