#include "ui/play/end_overlay.h"

#include "ui/figures.h"
#include "ui/keys/key.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score_list.h"
#include "ui/widgets/statistics_table.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace arcade {
EndOverlay::EndOverlay(QWidget *parent)
    : Overlay(parent),
      m_record(plate().createLabel(highlightedText)),
      m_standings(new ScoreList(&plate())),
      m_statistics(new StatisticsTable(&plate())),
      m_playAgain(new FlatButton(FlatButton::Look::Primary, u"playAgain"_s, &plate())),
      m_leave(new FlatButton(FlatButton::Look::Plain, u"leave"_s, &plate())),
      m_replay(new FlatButton(FlatButton::Look::Plain, u"replay"_s, &plate()))
{
    auto *choices = new QHBoxLayout;
    for (FlatButton *button : {m_playAgain, m_replay, m_leave}) {
        button->setFocusPolicy(Qt::NoFocus);
        choices->addWidget(button);
    }
    m_record->setAlignment(Qt::AlignCenter);
    plate().contents().addWidget(m_record);
    plate().contents().addWidget(m_standings);
    plate().contents().addWidget(m_statistics);
    plate().contents().addLayout(choices);
    connect(m_playAgain, &FlatButton::clicked, this, &Overlay::restartRequested);
    connect(m_replay, &FlatButton::clicked, this, &EndOverlay::replayRequested);
    connect(m_leave, &FlatButton::clicked, this, &Overlay::leaveRequested);
}

void EndOverlay::setMatch(const GameEntry &game, const Match &match, const Placing &placing)
{
    m_game = &game;
    m_match = match;
    m_placing = placing;
    retranslate();
}

void EndOverlay::retranslate()
{
    if (!m_match)
        return;
    heading().setText(verdict());
    m_record->setText(recordNote());
    m_record->setHidden(m_record->text().isEmpty());

    const Setup &setup = m_match->setup();
    const std::vector<int> &scores = m_match->status().scores;
    const ModeInfo &mode = m_game->modeOf(setup);
    const bool isAbandonedRace =
        mode.ranking == Ranking::ShortestTimes && m_match->status().winners.empty();
    const Briefing briefing = m_game->brief(setup, {});
    QList<ScoreRow> rows;
    for (const int seat : seatsByScore(scores)) {
        const SeatLabel &label = briefing.seats[seat];
        const QString score =
            isAbandonedRace ? tr("not finished") : scoreInWords(scores[seat], mode.unit);
        rows.append({label.colour, label.name, score, label.team, label.mark});
    }
    m_standings->setRows(rows);
    m_statistics->display(m_game->statistics(*m_match), briefing.seats);

    m_playAgain->setText(tr("Play again"));
    m_playAgain->setKeyHint(Key("Enter").label());
    m_replay->setText(tr("Replay"));
    m_replay->setKeyHint(Key("F2").label());
    m_leave->setText(tr("Leave"));
    m_leave->setKeyHint(Key("Escape").label());
}

void EndOverlay::keyPressEvent(QKeyEvent *event)
{
    if (isEnterKey(*event))
        Q_EMIT restartRequested();
    else if (event->key() == Qt::Key_F2)
        Q_EMIT replayRequested();
    else if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        Q_EMIT leaveRequested();
    else
        event->ignore();
}

QString EndOverlay::verdict() const
{
    const Setup &setup = m_match->setup();
    const std::vector<int> &winners = m_match->status().winners;
    if (winners.empty()
        || (setup.seatCount() == 1 && m_match->status().scores.front() <= 0 && !setup.levels.text))
        return tr("Game over");
    if (setup.seatCount() == 1 || m_game->modeOf(setup).isCooperative)
        return tr("Well played!");
    if (const TeamChoice choice = m_game->teamChoice(setup); choice.count > 0)
        return tr("%1 wins").arg(GameEntry::teamName(choice.teams[winners.front()]));

    QStringList names;
    for (const int seat : winners)
        names.append(m_game->nameOf(setup, seat));
    if (names.size() > 2 || names.size() == setup.seatCount())
        return tr("A tie");
    return names.size() == 1 ? tr("%1 wins").arg(names[0])
                             : tr("%1 and %2 win").arg(names[0], names[1]);
}

QString EndOverlay::recordNote() const
{
    const int score = std::ranges::max(m_match->status().scores);
    QStringList notes;
    if (const std::optional<int> rank = m_placing.rank; rank && score > 0)
        notes << (rank == 1 ? tr("New record!") : tr("Place %L1 in the top ten").arg(*rank));
    if (m_placing.earlierBest && m_game->modeOf(m_match->setup()).ranking == Ranking::ShortestTimes)
        notes << tr("%1 s against the best time").arg(gapFigure(score - *m_placing.earlierBest));
    return notes.join(u'\n');
}

} // namespace arcade
