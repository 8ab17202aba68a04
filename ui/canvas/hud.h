#pragma once

#include "ui/canvas/game_view.h"
#include "ui/canvas/theme.h"

#include <QCoreApplication>

/// The pieces that every game's display is built from.
namespace arcade::hud {

/// Between the field and a panel, and around the whole.
inline constexpr double spacing = 16;

QString number(int value);
/// With a plus sign for a gain.
QString signedNumber(int value);

/// With two decimals.
QString decimal(double value);
QString fraction(int part, int whole);

/// The ground and its border, which lies just outside the field.
void addField(Layer &layer, const Shot &shot, const QColor &ground = theme().field,
              const QColor &border = theme().line);
/// The usual field, or a red one while `penalty` runs.
void addField(Layer &layer, const Shot &shot, const Countdown &penalty);

void addProgress(Layer &layer, const QRectF &area, double share, const QColor &colour);
/// A seat's keys, or what kind of computer player it is.
void addKeysOrRole(Layer &layer, const QRectF &area, const SeatLabel &seat,
                   Qt::AlignmentFlag alignment);
/// A headline across the field, over the key that moves on, if anyone has one to press.
void addBanner(Layer &layer, const Shot &shot, const QString &headline, const QColor &colour,
               double shareOfHeight = 0.5);
/// A headline on a plate that fills `area`.
void addNotice(Layer &layer, const QRectF &area, const QString &headline, const QColor &colour);
/// A small banner at the bottom, for use while play goes on.
void addHint(Layer &layer, const Shot &shot, const QString &text);
void addGoal(Layer &layer, const Shot &shot, double shareOfHeight);
void addCountdown(Layer &layer, QPointF centre, int count);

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
