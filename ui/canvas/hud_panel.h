#pragma once

#include "ui/canvas/hud.h"

#include <QCoreApplication>

namespace arcade::hud {

/// A panel beside the field that is filled from the top.
class Panel
{
    Q_DECLARE_TR_FUNCTIONS(arcade::hud::Panel)

public:
    Panel(Layer &layer, const Shot &shot, Qt::Edge side, double width);
    Panel(Layer &layer, const QRectF &area, const QColor &ground = theme().panel);

    /// Takes the next rows of the panel.
    QRectF take(double height);
    double freeHeight() const { return m_free.height(); }

    void addCaption(const QString &caption);
    /// Adds the caption, and takes the rows of a figure that the caller draws.
    QRectF takeFigure(const QString &caption);
    void addFigure(const QString &caption, const QString &figure,
                   const QColor &colour = theme().text);
    /// Two, side by side.
    void addFigures(const QString &leftCaption, const QString &leftFigure,
                    const QString &rightCaption, const QString &rightFigure);
    void addScore(int score);
    void addProgress(double share, const QColor &colour);
    void addNote(const QString &text);
    void addPlayer(const SeatLabel &seat, bool showsKeys = false);
    void addBestResults(const QList<ScoreRow> &best);
    /// These two go to the bottom, one line for each item.
    void addControls(const Controls &controls);
    void addFootnote(const QStringList &lines);

private:
    QRectF takeLast(double height);

    Layer &m_layer;
    QRectF m_free;
};

} // namespace arcade::hud
