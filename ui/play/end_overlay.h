#pragma once

#include "ui/play/overlay.h"
#include "ui/result.h"

namespace arcade {

/// Only Enter, Esc and its buttons dismiss it. No game can use those keys, so mashing is safe.
class EndOverlay final : public Overlay
{
    Q_OBJECT

public:
    explicit EndOverlay(QWidget *parent);

    /// `rank` counts from 1, and is given if the result entered the best scores.
    void setResult(const GameEntry &game, Result result, std::optional<int> rank);

protected:
    void retranslate() override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString verdict() const;
    QString recordNote() const;

    const GameEntry *m_game = nullptr;
    Result m_result;
    std::optional<int> m_rank;

    QLabel *m_record;
    ScoreList *m_standings;
    FlatButton *m_playAgain;
    FlatButton *m_leave;
};

} // namespace arcade
