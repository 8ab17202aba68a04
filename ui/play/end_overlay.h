#pragma once

#include "ui/game_entry.h"
#include "ui/play/overlay.h"

namespace arcade {

/// Only Enter, Esc and its buttons dismiss it. No game can use those keys, so mashing is safe.
class EndOverlay final : public Overlay
{
    Q_OBJECT

public:
    explicit EndOverlay(QWidget *parent);

    /// `rank` counts from 1, and is given if the match entered the best scores.
    void setMatch(const GameEntry &game, const Match &match, std::optional<int> rank);

protected:
    void retranslate() override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString verdict() const;
    QString recordNote() const;

    const GameEntry *m_game = nullptr;
    std::optional<Match> m_match;
    std::optional<int> m_rank;

    QLabel *m_record;
    ScoreList *m_standings;
    QLabel *m_statistics;
    FlatButton *m_playAgain;
    FlatButton *m_leave;
};

} // namespace arcade
