#include "ui/launcher/match_panel.h"

#include "ui/launcher/seat_list.h"
#include "ui/launcher/widget_pool.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/metrics.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QEvent>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace arcade {

MatchPanel::MatchPanel(QWidget *parent)
    : Panel(parent),
      m_title(createLabel()),
      m_tagline(createLabel(mutedText)),
      m_modeLayout(new QHBoxLayout),
      m_modeGroup(new QButtonGroup(this)),
      m_seats(new SeatList(this)),
      m_levels(new FlatButton(FlatButton::Look::Plain, u"levels"_s, this)),
      m_play(new FlatButton(FlatButton::Look::Primary, u"play"_s, this)),
      m_continue(new FlatButton(FlatButton::Look::Plain, u"continue"_s, this)),
      m_options(new FlatButton(FlatButton::Look::Plain, u"options"_s, this))
{
    auto *heading = new QHBoxLayout;
    m_tagline->setWordWrap(true);
    heading->addWidget(m_title);
    heading->addWidget(m_tagline, 1);
    m_modeLayout->addStretch();
    auto *actions = new QHBoxLayout;
    actions->addWidget(m_play);
    actions->addWidget(m_continue);
    actions->addWidget(m_options);
    // After a click on these, Enter still plays.
    m_options->setFocusPolicy(Qt::TabFocus);
    m_levels->setFocusPolicy(Qt::TabFocus);
    actions->addStretch();

    contents().addLayout(heading);
    contents().addLayout(m_modeLayout);
    contents().addWidget(m_seats, 1);
    contents().addWidget(m_levels, 0, Qt::AlignLeft);
    contents().addLayout(actions);

    connect(m_play, &FlatButton::clicked, this, &MatchPanel::playRequested);
    connect(m_levels, &FlatButton::clicked, this, &MatchPanel::levelsRequested);
    connect(m_continue, &FlatButton::clicked, this, &MatchPanel::continueRequested);
    connect(m_options, &FlatButton::clicked, this, &MatchPanel::optionsRequested);
}

void MatchPanel::display(const GameEntry &game, const Setup &setup, const Controls &controls)
{
    m_title->setText(game.title());
    m_tagline->setText(game.modeText(setup.mode).tagline);
    m_play->setText(tr("Play"));
    m_options->setText(tr("Options…"));
    displayModes(game, setup.mode);
    m_seats->display(game, setup, controls);
}

void MatchPanel::displayLevels(const QString &caption)
{
    m_levels->setText(caption);
    m_levels->setShortcut({});
    m_levels->setAccessibleName(tr("Level set"));
    m_levels->setAccessibleDescription(caption);
    m_levels->setHidden(caption.isEmpty());
}

void MatchPanel::offerToContinue(const QString &caption)
{
    m_continue->setText(tr("Continue · %1").arg(caption));
    m_continue->setHidden(caption.isEmpty());
}

void MatchPanel::setCompact(bool isCompact)
{
    m_title->setHidden(isCompact);
    m_tagline->setHidden(isCompact);
}

QWidgetList MatchPanel::fields() const
{
    return QWidgetList(m_modes.begin(), m_modes.end())
           << m_seats->fields() << m_levels << m_play << m_continue << m_options;
}

void MatchPanel::changeEvent(QEvent *event)
{
    Panel::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        m_title->setFont(emphasised(font(), 1.75));
        m_tagline->setIndent(zoomed(*this, 6));
        m_modeLayout->setSpacing(zoomed(*this, 5));
    }
}

void MatchPanel::displayModes(const GameEntry &game, const std::string &chosen)
{
    const std::vector<ModeInfo> &modes = game.info().modes;
    showFirst(m_modes, std::ssize(modes), [this](int index) {
        auto *button = new FlatButton(FlatButton::Look::Choice, {}, this);
        m_modeLayout->insertWidget(index, button);
        m_modeGroup->addButton(button);
        connect(button, &FlatButton::clicked, this,
                [this, button] { Q_EMIT modeChosen(button->objectName().toStdString()); });
        return button;
    });
    for (int index = 0; index < std::ssize(modes); ++index) {
        const ModeText text = game.modeText(modes[index].id);
        m_modes[index]->setObjectName(QString::fromStdString(modes[index].id));
        m_modes[index]->setText(text.title);
        m_modes[index]->setToolTip(text.tagline);
        m_modes[index]->setChecked(modes[index].id == chosen);
    }
}

} // namespace arcade
