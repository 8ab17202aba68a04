#include "ui/widgets/time_slider.h"

#include "ui/canvas/shapes.h"
#include "ui/canvas/theme.h"
#include "ui/widgets/focus_ring.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace arcade {
namespace {

constexpr int sliderInset = 11;

} // namespace

void TimeSlider::setMarks(std::vector<Ticks> marks)
{
    m_marks = std::move(marks);
    update();
}

void TimeSlider::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFocusRing(painter, *this, theme().controlRadius);
    const double middle = height() / 2.0;
    m_paintedPlace = placeOf(value());
    Box{QRectF(sliderInset, middle - 2, span(), 4), theme().line, 2}.paint(painter);
    Box{QRectF(sliderInset, middle - 2, m_paintedPlace - sliderInset, 4), theme().accent, 2}.paint(
        painter);
    for (const Ticks mark : m_marks)
        Box{QRectF(placeOf(mark.count()) - 1, middle - 7, 2, 14), theme().muted}.paint(painter);
    Dot{QPointF(m_paintedPlace, middle), 7, theme().text}.paint(painter);
}

void TimeSlider::sliderChange(SliderChange change)
{
    // The value changes with every frame, and the picture far more seldom.
    if (change != SliderValueChange || placeOf(value()) != m_paintedPlace)
        update();
}

void TimeSlider::mouseMoveEvent(QMouseEvent *event)
{
    setValue(QStyle::sliderValueFromPosition(
        0, maximum(), event->position().toPoint().x() - sliderInset, span()));
}

int TimeSlider::span() const
{
    return width() - 2 * sliderInset;
}

int TimeSlider::placeOf(int ticks) const
{
    return sliderInset + QStyle::sliderPositionFromValue(0, maximum(), ticks, span());
}

} // namespace arcade
