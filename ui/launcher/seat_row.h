#pragma once

#include "ui/game_entry.h"

#include <QWidget>

namespace arcade {

class FlatButton;
class NameEdit;
class QuietComboBox;

/// One seat in the launcher: its colour, name, player, team and keys.
class SeatRow : public QWidget
{
    Q_OBJECT

public:
    explicit SeatRow(QWidget *parent);

    void display(const GameEntry &game, const Setup &setup, int seat, const Controls &controls);
    /// In the order in which Tab visits them.
    QWidgetList fields() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void edited(const arcade::Seat &seat);
    void removeRequested();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void placeFields();

    Seat m_seat;
    QColor m_colour;
    int m_mark = 0;
    QList<Key> m_keys;
    bool m_hasPointer = false;
    NameEdit *m_name;
    QuietComboBox *m_player;
    QuietComboBox *m_team;
    FlatButton *m_remove;
};

} // namespace arcade
