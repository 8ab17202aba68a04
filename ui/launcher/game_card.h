#pragma once

#include "ui/game_entry.h"

#include <QAbstractButton>

namespace arcade {

/// A game's title, under a picture that the game's own view draws.
class GameCard : public QAbstractButton
{
    Q_OBJECT

public:
    GameCard(const GameEntry &game, QWidget *parent);

    const GameEntry &game() const { return m_game; }

Q_SIGNALS:
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    const QImage &picture(QSize size);
    QString playerCount() const;

    const GameEntry &m_game;
    std::optional<Match> m_showcase;
    QImage m_picture;
    int m_pictureTheme = 0;
};

} // namespace arcade
