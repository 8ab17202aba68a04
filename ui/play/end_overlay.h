#pragma once

#include "ui/play/overlay.h"
#include "ui/result.h"

namespace arcade {

class StatisticsTable;

/// No key that plays a game dismisses it, so mashing is safe.
class EndOverlay final : public Overlay
{
    Q_OBJECT

public:
    explicit EndOverlay(QWidget *parent);

    void setMatch(const GameEntry &game, const Match &match, const Placing &placing);

    /// Takes up a changed theme.
    void refresh() { retranslate(); }

Q_SIGNALS:
    void replayRequested();

protected:
    void retranslate() override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString verdict() const;
    QString recordNote() const;

    const GameEntry *m_game = nullptr;
    std::optional<Match> m_match;
    Placing m_placing;

    QLabel *m_record;
    ScoreList *m_standings;
    StatisticsTable *m_statistics;
    FlatButton *m_playAgain;
    FlatButton *m_leave;
    FlatButton *m_replay;
};

} // namespace arcade
