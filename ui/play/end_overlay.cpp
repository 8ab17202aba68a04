#include "ui/play/end_overlay.h"

#include "ui/canvas/theme.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score_list.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace arcade {

EndOverlay::EndOverlay(QWidget *parent)
    : Overlay(parent),
      m_record(plate().createLabel(theme().highlight)),
      m_standings(new ScoreList(&plate())),
      m_playAgain(new FlatButton(FlatButton::Look::Primary, u"playAgain"_s, &plate())),
      m_leave(new FlatButton(FlatButton::Look::Plain, u"leave"_s, &plate()))
{
    m_record->setAlignment(Qt::AlignCenter);
    auto *choices = new QHBoxLayout;
    for (FlatButton *button : {m_playAgain, m_leave}) {
        button->setFocusPolicy(Qt::NoFocus);
        choices->addWidget(button);
    }
    plate().contents().addWidget(m_record);
    plate().contents().addWidget(m_standings);
    plate().contents().addLayout(choices);
    connect(m_playAgain, &FlatButton::clicked, this, &Overlay::restartRequested);
    connect(m_leave, &FlatButton::clicked, this, &Overlay::leaveRequested);
}

void EndOverlay::setResult(const GameEntry &game, Result result, std::optional<int> rank)
{
    m_game = &game;
    m_result = std::move(result);
    m_rank = rank;
    retranslate();
}

void EndOverlay::retranslate()
{
    if (!m_game)
        return;
    heading().setText(verdict());
    m_record->setText(recordNote());
    m_record->setVisible(!m_record->text().isEmpty());

    QList<ScoreRow> rows;
    for (const int seat : m_result.standings()) {
        // Qt picks no plural form for a negative count.
        const int score = m_result.scores[seat];
        const QString sign = score < 0 ? QLocale().negativeSign() : QString();
        rows.append({m_game->seatColour(seat), m_game->nameOf(m_result.seats, seat),
                     sign + tr("%Ln point(s)", nullptr, std::abs(score))});
    }
    m_standings->setRows(rows);

    m_playAgain->setText(tr("Play again"));
    m_playAgain->setKeyHint(Key("Enter").label());
    m_leave->setText(tr("Leave"));
    m_leave->setKeyHint(Key("Escape").label());
}

void EndOverlay::keyPressEvent(QKeyEvent *event)
{
    if (isEnterKey(*event))
        Q_EMIT restartRequested();
    else if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        Q_EMIT leaveRequested();
}

QString EndOverlay::verdict() const
{
    if (m_result.winners.empty())
        return tr("Game over");
    if (m_result.seats.size() == 1)
        return tr("Well played!");
    return tr("%1 wins").arg(m_game->nameOf(m_result.seats, m_result.winners.front()));
}

QString EndOverlay::recordNote() const
{
    if (!m_rank || m_result.scores.front() <= 0)
        return {};
    return *m_rank == 1 ? tr("New record!") : tr("Place %L1 in the top ten").arg(*m_rank);
}

} // namespace arcade
