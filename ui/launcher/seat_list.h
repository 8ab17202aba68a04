#pragma once

#include "ui/game_entry.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace arcade {

class FlatButton;
class JoinButton;
class SeatRow;

/// Who plays: a row for each seat, and the ways for another to join.
class SeatList : public QWidget
{
    Q_OBJECT

public:
    explicit SeatList(QWidget *parent);

    void display(const GameEntry &game, const Setup &setup, const Controls &controls);
    /// In the order in which Tab visits them.
    QWidgetList fields() const;

    /// Returns whether the key seats a person, in a free slot or in place of a computer.
    bool join(const Key &key);
    /// In a free seat, or else in place of a computer. Returns whether there was room.
    bool addPerson();

Q_SIGNALS:
    /// A seat that has just been added has no name.
    void seatsChosen(const std::vector<arcade::Seat> &seats);

protected:
    void changeEvent(QEvent *event) override;

private:
    void displayFreeSlots(const GameEntry &game, const Setup &setup);
    bool seatPerson(int slot);

    /// Each with its slot spelled out, so that it keeps it when others come and go.
    std::vector<Seat> m_seats;
    QList<int> m_freeSlots;
    Controls m_joiningControls;

    QVBoxLayout *m_layout;
    QHBoxLayout *m_joinLayout;
    QList<SeatRow *> m_rows;
    QList<JoinButton *> m_joinButtons;
    FlatButton *m_add;
    QLabel *m_joinHint;
};

} // namespace arcade
