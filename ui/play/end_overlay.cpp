#include "ui/play/end_overlay.h"

#include "ui/canvas/theme.h"
#include "ui/score_text.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score_list.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

void showIfAny(QLabel &label, const QString &text)
{
    label.setText(text);
    label.setAlignment(Qt::AlignCenter);
    label.setVisible(!text.isEmpty());
}

} // namespace

EndOverlay::EndOverlay(QWidget *parent)
    : Overlay(parent),
      m_record(plate().createLabel(theme().highlight)),
      m_standings(new ScoreList(&plate())),
      m_statistics(plate().createLabel(theme().muted)),
      m_playAgain(new FlatButton(FlatButton::Look::Primary, u"playAgain"_s, &plate())),
      m_leave(new FlatButton(FlatButton::Look::Plain, u"leave"_s, &plate()))
{
    auto *choices = new QHBoxLayout;
    for (FlatButton *button : {m_playAgain, m_leave}) {
        button->setFocusPolicy(Qt::NoFocus);
        choices->addWidget(button);
    }
    plate().contents().addWidget(m_record);
    plate().contents().addWidget(m_standings);
    plate().contents().addWidget(m_statistics);
    plate().contents().addLayout(choices);
    connect(m_playAgain, &FlatButton::clicked, this, &Overlay::restartRequested);
    connect(m_leave, &FlatButton::clicked, this, &Overlay::leaveRequested);
}

void EndOverlay::setMatch(const GameEntry &game, const Match &match, std::optional<int> rank)
{
    m_game = &game;
    m_match = match;
    m_rank = rank;
    retranslate();
}

void EndOverlay::retranslate()
{
    if (!m_match)
        return;
    heading().setText(verdict());
    showIfAny(*m_record, recordNote());
    showIfAny(*m_statistics, m_game->statistics(*m_match).join(u'\n'));

    const Setup &setup = m_match->setup();
    const std::vector<int> &scores = m_match->status().scores;
    const ScoreUnit unit = m_game->info().findMode(setup.mode)->unit;
    const Briefing briefing = m_game->brief(setup, {});
    QList<ScoreRow> rows;
    for (const int seat : seatsByScore(scores)) {
        const SeatLabel &label = briefing.seats[seat];
        rows.append({label.colour, label.name, scoreInWords(scores[seat], unit), label.team});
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
    else
        event->ignore();
}

QString EndOverlay::verdict() const
{
    const Setup &setup = m_match->setup();
    const std::vector<int> &winners = m_match->status().winners;
    if (winners.empty() || (setup.seatCount() == 1 && m_match->status().scores.front() <= 0))
        return tr("Game over");
    if (setup.seatCount() == 1)
        return tr("Well played!");
    if (const TeamChoice choice = m_game->teamChoice(setup); choice.count > 0)
        return tr("%1 wins").arg(GameEntry::teamName(choice.teams[winners.front()]));

    QStringList names;
    for (const int seat : winners)
        names.append(m_game->nameOf(setup, seat));
    if (names.size() > 2)
        return tr("A tie");
    return names.size() == 1 ? tr("%1 wins").arg(names[0])
                             : tr("%1 and %2 win").arg(names[0], names[1]);
}

QString EndOverlay::recordNote() const
{
    if (!m_rank || std::ranges::max(m_match->status().scores) <= 0)
        return {};
    return *m_rank == 1 ? tr("New record!") : tr("Place %L1 in the top ten").arg(*m_rank);
}

} // namespace arcade
