#pragma once

#include "ui/canvas/game_view.h"
#include "ui/canvas/theme.h"

/// The pieces that every game's display is built from.
namespace arcade::hud {

/// Between the field and a panel, and around the whole.
inline constexpr double spacing = 16;
/// Inside a panel or a plate.
inline constexpr double padding = 18;
inline constexpr double borderWidth = 2;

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

} // namespace arcade::hud
