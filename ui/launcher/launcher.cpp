#include "ui/launcher/launcher.h"

#include "ui/keys/key.h"
#include "ui/launcher/game_card.h"
#include "ui/launcher/match_panel.h"
#include "ui/launcher/seat_list.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/metrics.h"
#include "ui/widgets/score_list.h"
#include "ui/widgets/style.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>

namespace arcade {

Launcher::Launcher(const Catalogue &catalogue, QWidget *parent)
    : QWidget(parent),
      m_layout(new QGridLayout(this)),
      m_matchPanel(new MatchPanel(this)),
      m_resultsPanel(new Panel(this)),
      m_resultsHeading(m_resultsPanel->createLabel(mutedText)),
      m_noResults(m_resultsPanel->createLabel(mutedText)),
      m_results(new ScoreList(m_resultsPanel))
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    auto *cards = new QHBoxLayout;
    auto *choice = new QButtonGroup(this);
    for (const GameEntry *game : catalogue) {
        auto *card = new GameCard(*game, this);
        connect(card, &GameCard::clicked, this, [this, game] { Q_EMIT gameChosen(*game); });
        connect(card, &GameCard::doubleClicked, this, &Launcher::playRequested);
        cards->addWidget(card);
        choice->addButton(card);
        m_cards.append(card);
    }
    connect(m_matchPanel, &MatchPanel::playRequested, this, &Launcher::playRequested);

    m_noResults->setWordWrap(true);
    m_resultsPanel->contents().addWidget(m_resultsHeading);
    m_resultsPanel->contents().addWidget(m_noResults);
    m_resultsPanel->contents().addWidget(m_results, 1);
    // The panels' sizes follow the window alone, so that nothing jumps between games.
    m_resultsPanel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_matchPanel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    m_layout->addLayout(cards, 0, 0, 1, 2);
    m_layout->addWidget(m_matchPanel, 1, 0);
    m_layout->addWidget(m_resultsPanel, 1, 1);
    m_layout->setRowStretch(1, 1);
    m_layout->setColumnStretch(0, 73);
    m_layout->setColumnStretch(1, 27);
}

void Launcher::display(const GameEntry &game, const Setup &setup, const Controls &controls,
                       const ResultTable &results)
{
    for (GameCard *card : std::as_const(m_cards)) {
        card->setText(card->game().title());
        if (&card->game() == &game) {
            card->setChecked(true);
            setFocusProxy(card);
        }
    }
    m_matchPanel->display(game, setup, controls);
    displayResults(results);

    const QWidgetList order = QWidgetList(m_cards.begin(), m_cards.end()) + m_matchPanel->fields();
    for (qsizetype index = 1; index < order.size(); ++index)
        setTabOrder(order[index - 1], order[index]);
    for (QWidget *field : order)
        field->installEventFilter(this);
}

bool Launcher::eventFilter(QObject *field, QEvent *event)
{
    // Before the field sees the key: a combo box would take a letter, and a card an arrow.
    if (event->type() != QEvent::KeyPress || field->inherits("QLineEdit"))
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    const bool isChord = !press->text().isEmpty()
                         && press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    return !press->isAutoRepeat() && !isChord && m_matchPanel->seatList().join(Key::of(*press));
}

void Launcher::resizeEvent(QResizeEvent * /*event*/)
{
    setFont(fontToFill(size()));
    TextStyle caption = theme().caption;
    caption.size = zoomed(*this, caption.size);
    m_resultsHeading->setFont(caption.font());

    // The seats need a fixed height, and the cards take what is left, up to their own shape.
    const int spacing = zoomed(*this, 15);
    const bool isCompact = height() < zoomed(*this, 660);
    m_matchPanel->setCompact(isCompact);
    const int margin = zoomed(*this, isCompact ? 15 : 24);
    const int inner = height() - 2 * margin - spacing;
    const int cards = std::min(inner - zoomed(*this, isCompact ? 390 : 432), width() * 16 / 100);
    m_layout->setContentsMargins(margin, margin, margin, margin);
    m_layout->setSpacing(spacing);
    for (GameCard *card : std::as_const(m_cards))
        card->setFixedHeight(std::max(cards, 0));
}

void Launcher::keyPressEvent(QKeyEvent *event)
{
    if (isEnterKey(*event))
        Q_EMIT playRequested();
    else if (event->key() == Qt::Key_Escape)
        setFocus();
    else
        QWidget::keyPressEvent(event);
}

void Launcher::displayResults(const ResultTable &results)
{
    const Ranking ranking = results.mode->ranking;
    m_resultsHeading->setText(ranking == Ranking::RecentMatches ? tr("Recent matches")
                                                                : tr("Best results"));
    m_noResults->setText(tr("None yet. Yours could be the first."));
    m_noResults->setVisible(results.results.isEmpty());
    m_results->setRows(results.summary());
}

} // namespace arcade
