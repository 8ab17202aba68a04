#pragma once

#include "ui/result.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace arcade {

class GameCard;
class MatchPanel;
class Panel;
class ScoreList;

/// Chooses a game, a mode and the seats. It shows what display() gives it and reports wishes.
class Launcher : public QWidget
{
    Q_OBJECT

public:
    explicit Launcher(const Catalogue &catalogue, QWidget *parent = nullptr);

    MatchPanel &matchPanel() const { return *m_matchPanel; }
    void display(const GameEntry &game, const Setup &setup, const Controls &controls,
                 const ResultTable &results);

Q_SIGNALS:
    void gameChosen(const arcade::GameEntry &game);
    void playRequested();

protected:
    bool eventFilter(QObject *field, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void displayResults(const ResultTable &results);

    QGridLayout *m_layout;
    QList<GameCard *> m_cards;
    MatchPanel *m_matchPanel;
    Panel *m_resultsPanel;
    QLabel *m_resultsHeading;
    QLabel *m_noResults;
    ScoreList *m_results;
};

} // namespace arcade
