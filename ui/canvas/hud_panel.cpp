#include "ui/canvas/hud_panel.h"

#include "ui/canvas/key_caps.h"
#include "ui/canvas/label.h"
#include "ui/canvas/mark.h"
#include "ui/canvas/shapes.h"
#include "ui/figures.h"

namespace arcade::hud {

namespace {

constexpr double sectionGap = 18;
constexpr double controlHeight = 32;

QRectF besideField(const Shot &shot, Qt::Edge side, double width)
{
    const QRectF field = shot.camera.field();
    const double left =
        side == Qt::LeftEdge ? field.left() - spacing - width : field.right() + spacing;
    return {left, shot.room.top() - borderWidth, width, shot.room.height() + 2 * borderWidth};
}

} // namespace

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

QRectF Panel::takeFigure(const QString &caption)
{
    addCaption(caption);
    const QRectF area = take(42);
    take(sectionGap);
    return area;
}

void Panel::addFigure(const QString &caption, const QString &figure, const QColor &colour)
{
    m_layer.add(Label{takeFigure(caption), figure, theme().figure, colour});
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
    addFigure(tr("Score"), wholeFigure(score), score < 0 ? theme().bad : theme().text);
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
