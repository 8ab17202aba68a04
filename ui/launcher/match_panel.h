#pragma once

#include "ui/game_entry.h"
#include "ui/widgets/panel.h"

class QButtonGroup;
class QHBoxLayout;

namespace arcade {

class FlatButton;
class SeatList;

/// The chosen game's modes and seats, and the button that starts it.
class MatchPanel : public Panel
{
    Q_OBJECT

public:
    explicit MatchPanel(QWidget *parent);

    SeatList &seatList() const { return *m_seats; }
    void display(const GameEntry &game, const Setup &setup, const Controls &controls);
    /// Names the chosen level set. Empty for a mode without levels.
    void displayLevels(const QString &caption);
    /// Describes the saved match. Empty if there is none.
    void offerToContinue(const QString &caption);
    /// Leaves out the heading, which repeats the card, to make room for eight seats.
    void setCompact(bool isCompact);
    /// In the order in which Tab visits them.
    QWidgetList fields() const;

Q_SIGNALS:
    void modeChosen(const std::string &mode);
    void playRequested();
    void continueRequested();
    void optionsRequested();
    void levelsRequested();

protected:
    void changeEvent(QEvent *event) override;

private:
    void displayModes(const GameEntry &game, const std::string &chosen);

    QLabel *m_title;
    QLabel *m_tagline;
    QHBoxLayout *m_modeLayout;
    QButtonGroup *m_modeGroup;
    QList<FlatButton *> m_modes;
    SeatList *m_seats;
    FlatButton *m_levels;
    FlatButton *m_play;
    FlatButton *m_continue;
    FlatButton *m_options;
};

} // namespace arcade
