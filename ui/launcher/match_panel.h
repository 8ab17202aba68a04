#pragma once

#include "ui/game_entry.h"
#include "ui/widgets/panel.h"

class QHBoxLayout;

namespace arcade {

class FlatButton;
class SeatRow;

/// The chosen game's modes and seats, and the button that starts it.
class MatchPanel : public Panel
{
    Q_OBJECT

public:
    explicit MatchPanel(QWidget *parent);

    void display(const GameEntry &game, const Setup &setup, const Controls &controls);
    /// In the order in which Tab visits them.
    QWidgetList fields() const;

Q_SIGNALS:
    void modeChosen(const std::string &mode);
    void seatsChosen(const std::vector<arcade::Seat> &seats);
    void playRequested();
    void optionsRequested();

protected:
    void changeEvent(QEvent *event) override;

private:
    void displayModes(const GameEntry &game, const std::string &chosen);
    void displaySeats(const GameEntry &game, const Setup &setup, const Controls &controls);
    std::vector<Seat> seats() const;
    void addSeat();
    void removeSeat(int seat);

    QLabel *m_title;
    QLabel *m_tagline;
    QHBoxLayout *m_modeLayout;
    QVBoxLayout *m_seatLayout;
    QList<FlatButton *> m_modes;
    QList<SeatRow *> m_seatRows;
    FlatButton *m_addSeat;
    FlatButton *m_play;
    FlatButton *m_options;
};

} // namespace arcade
