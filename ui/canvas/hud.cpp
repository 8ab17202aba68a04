#include "ui/canvas/hud.h"

#include "ui/canvas/key_caps.h"
#include "ui/canvas/label.h"
#include "ui/canvas/shapes.h"
#include "ui/figures.h"

namespace arcade::hud {
namespace {

/// None if nobody has one to press.
QList<Key> proceedKeys(const Briefing &briefing)
{
    Controls controls = briefing.sharedControls;
    controls.removeIf([](const Control &control) { return control.button != Button::Proceed; });
    return mainKeys(controls);
}

Box plate(const QRectF &area)
{
    return {area, withOpacity(theme().panel, 0.9), theme().panelRadius, theme().line};
}

} // namespace

void addField(Layer &layer, const Shot &shot, const QColor &ground, const QColor &border)
{
    layer.add(Box{grown(shot.camera.field(), borderWidth), ground, theme().controlRadius, border,
                  borderWidth});
}

void addField(Layer &layer, const Shot &shot, const Countdown &penalty)
{
    if (penalty.isRunning())
        addField(layer, shot, mixed(theme().field, theme().bad, 0.16), theme().bad);
    else
        addField(layer, shot);
}

void addProgress(Layer &layer, const QRectF &area, double share, const QColor &colour)
{
    const double radius = area.height() / 2;
    layer.add(Box{area, theme().line, radius});
    if (share > 0)
        layer.add(Box{leftPart(area, std::min(share, 1.0)), colour, radius});
}

void addKeysOrRole(Layer &layer, const QRectF &area, const SeatLabel &seat,
                   Qt::AlignmentFlag alignment)
{
    if (seat.isPerson())
        layer.add(KeyCaps{area, mainKeys(seat.controls), alignment, seat.hasPointer});
    else
        layer.add(Label{area, seat.role, theme().note, theme().muted, alignment});
}

void addBanner(Layer &layer, const Shot &shot, const QString &headline, const QColor &colour,
               double shareOfHeight)
{
    const QList<Key> keys = proceedKeys(shot.briefing);
    QRectF area(0, 0, std::min(440.0, shot.camera.field().width() - spacing),
                keys.isEmpty() ? 56 : 92);
    const QRectF field = shot.camera.field();
    area.moveCenter({field.center().x(), field.top() + shareOfHeight * field.height()});
    addNotice(layer, area, headline, colour);
    if (!keys.isEmpty())
        layer.add(KeyCaps{area.adjusted(padding, 50, -padding, -14), keys, Qt::AlignHCenter});
}

void addNotice(Layer &layer, const QRectF &area, const QString &headline, const QColor &colour)
{
    const QRectF line(area.left() + padding, area.top() + 14, area.width() - 2 * padding, 28);
    layer.add(plate(area));
    layer.add(Label{line, headline, theme().name, colour, Qt::AlignHCenter});
}

void addHint(Layer &layer, const Shot &shot, const QString &text)
{
    const QRectF field = shot.camera.field();
    const QRectF area(field.center().x() - 130, field.bottom() - 50, 260, 38);
    const QRectF line = area.adjusted(12, 7, -8, -7);
    layer.add(plate(area));
    layer.add(Label{leftPart(line, 0.6), text, theme().note});
    layer.add(KeyCaps{rightPart(line, 0.38), proceedKeys(shot.briefing), Qt::AlignRight});
}

void addGoal(Layer &layer, const Shot &shot, double shareOfHeight)
{
    const QRectF field = shot.camera.field();
    Label goal{{}, shot.briefing.goal, {.size = 17}, theme().text, Qt::AlignHCenter};
    goal.area.setSize({std::min(goal.naturalWidth(), std::max(field.width() - 60, 520.0)), 24});
    goal.area.moveCenter({field.center().x(), field.top() + shareOfHeight * field.height()});
    layer.add(plate(goal.area.adjusted(-padding, -7, padding, 7)));
    layer.add(goal);
}

void addCountdown(Layer &layer, QPointF centre, int count)
{
    const QRectF area = squareAround(centre, 44);
    layer.add(plate(area));
    layer.add(Label{area, wholeFigure(count), theme().largeFigure, theme().text, Qt::AlignHCenter});
}

} // namespace arcade::hud
