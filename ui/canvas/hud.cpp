#include "ui/canvas/hud.h"

#include "ui/canvas/key_caps.h"
#include "ui/canvas/label.h"
#include "ui/canvas/mark.h"
#include "ui/canvas/shapes.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace arcade::hud {
namespace {

constexpr double padding = 18;
constexpr double sectionGap = 18;
constexpr double borderWidth = 2;
constexpr double controlHeight = 32;

QRectF leftPart(const QRectF &row, double share)
{
    return row.adjusted(0, 0, -row.width() * (1 - share), 0);
}

QRectF rightPart(const QRectF &row, double share)
{
    return row.adjusted(row.width() * (1 - share), 0, 0, 0);
}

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

QRectF besideField(const Shot &shot, Qt::Edge side, double width)
{
    const QRectF field = shot.camera.field();
    const double left =
        side == Qt::LeftEdge ? field.left() - spacing - width : field.right() + spacing;
    return {left, shot.room.top() - borderWidth, width, shot.room.height() + 2 * borderWidth};
}

} // namespace

QString number(int value)
{
    return QLocale().toString(value);
}

QString signedNumber(int value)
{
    return value > 0 ? QLocale().positiveSign() + number(value) : number(value);
}

QString decimal(double value)
{
    return QLocale().toString(value, 'f', 2);
}

QString fraction(int part, int whole)
{
    return number(part) + u" / "_s + number(whole);
}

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
    layer.add(Label{area, number(count), theme().largeFigure, theme().text, Qt::AlignHCenter});
}

Panel::Panel(Layer &layer, const Shot &shot, Qt::Edge side, double width)
    : Panel(layer, besideField(shot, side, width))
{}

Panel::Panel(Layer &layer, const QRectF &area, const QColor &ground)
    : m_layer(layer), m_free(grown(area, -std::min(padding, area.width() / 11)))
{
    layer.add(Box{area, ground, theme().panelRadius});
}

QRectF Panel::take(double height)
{
    const QRectF taken(m_free.topLeft(), QSizeF(m_free.width(), height));
    m_free.setTop(taken.bottom());
    return taken;
}

QRectF Panel::takeLast(double height)
{
    m_free.setBottom(m_free.bottom() - height);
    return {m_free.bottomLeft(), QSizeF(m_free.width(), height)};
}

void Panel::addCaption(const QString &caption)
{
    m_layer.add(Label{take(22), caption, theme().caption, theme().muted});
}

void Panel::addFigure(const QString &caption, const QString &figure, const QColor &colour)
{
    addCaption(caption);
    m_layer.add(Label{take(42), figure, theme().figure, colour});
    take(sectionGap);
}

void Panel::addFigures(const QString &leftCaption, const QString &leftFigure,
                       const QString &rightCaption, const QString &rightFigure)
{
    const QRectF whole = m_free;
    m_free = leftPart(whole, 0.42);
    addFigure(leftCaption, leftFigure);
    m_free = rightPart(whole, 0.54);
    addFigure(rightCaption, rightFigure);
    m_free.setLeft(whole.left());
}

void Panel::addScore(int score)
{
    addFigure(tr("Score"), number(score), score < 0 ? theme().bad : theme().text);
}

void Panel::addProgress(double share, const QColor &colour)
{
    // It belongs to the figure above, so it sits in that figure's gap.
    hud::addProgress(m_layer, take(6).translated(0, 4 - sectionGap), share, colour);
    take(6);
}

void Panel::addNote(const QString &text)
{
    // It belongs to the figure above.
    m_layer.add(Label{take(22).translated(0, -12), text, theme().note, theme().muted});
}

void Panel::addPlayer(const SeatLabel &seat, bool showsKeys)
{
    const QRectF row = take(28);
    m_layer.add(Mark{{row.left() + 6, row.center().y()}, 6, seat.colour, seat.mark});
    m_layer.add(Label{row.adjusted(20, 0, 0, 0), seat.name, theme().name});
    if (showsKeys || !seat.isPerson())
        addKeysOrRole(m_layer, take(24), seat, Qt::AlignLeft);
    take(sectionGap);
}

void Panel::addBestResults(const QList<ScoreRow> &best)
{
    if (best.isEmpty())
        return;
    addCaption(tr("Best results"));
    for (const ScoreRow &result : best.mid(0, 3)) {
        const QRectF row = take(26);
        const double share =
            std::min(0.5, 9.0 * static_cast<double>(result.figure.size()) / row.width());
        m_layer.add(Label{leftPart(row, 0.97 - share), result.name, theme().note});
        m_layer.add(Label{rightPart(row, share), result.figure, theme().keyCap, theme().text,
                          Qt::AlignRight});
    }
    take(sectionGap);
}

void Panel::addControls(const Controls &controls)
{
    QRectF row =
        takeLast(controlHeight * static_cast<double>(controls.size())).adjusted(0, 3, 0, 0);
    row.setHeight(KeyCaps::usualHeight);
    for (const Control &control : controls) {
        m_layer.add(Label{leftPart(row, 0.6), control.label, theme().note, theme().muted});
        m_layer.add(KeyCaps{rightPart(row, 0.38), {control.mainKey()}, Qt::AlignRight});
        row.translate(0, controlHeight);
    }
}

void Panel::addFootnote(const QStringList &lines)
{
    constexpr double lineHeight = 22;
    QRectF row = takeLast(lineHeight * static_cast<double>(lines.size()));
    row.setHeight(lineHeight);
    for (const QString &line : lines) {
        m_layer.add(Label{row, line, theme().note, theme().muted});
        row.translate(0, lineHeight);
    }
}

} // namespace arcade::hud
