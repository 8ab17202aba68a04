#include "ui/launcher/match_panel.h"

#include "ui/canvas/theme.h"
#include "ui/launcher/seat_row.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/metrics.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

/// Shows the first `count` widgets and hides the rest. None is ever deleted, because one of them
/// may be the sender of the signal that led here.
template <typename Widget, typename Create>
void showFirst(QList<Widget *> &widgets, qsizetype count, Create create)
{
    while (widgets.size() < count)
        widgets.append(create(static_cast<int>(widgets.size())));
    for (qsizetype index = 0; index < widgets.size(); ++index)
        widgets[index]->setVisible(index < count);
}

} // namespace

MatchPanel::MatchPanel(QWidget *parent)
    : Panel(parent),
      m_title(createLabel(theme().text)),
      m_tagline(createLabel(theme().muted)),
      m_modeLayout(new QHBoxLayout),
      m_seatLayout(new QVBoxLayout),
      m_addSeat(new FlatButton(FlatButton::Look::Quiet, u"addSeat"_s, this)),
      m_play(new FlatButton(FlatButton::Look::Primary, u"play"_s, this)),
      m_options(new FlatButton(FlatButton::Look::Plain, u"options"_s, this))
{
    auto *heading = new QHBoxLayout;
    m_tagline->setWordWrap(true);
    heading->addWidget(m_title);
    heading->addWidget(m_tagline, 1);
    m_modeLayout->addStretch();
    m_seatLayout->addWidget(m_addSeat, 0, Qt::AlignLeft);
    auto *actions = new QHBoxLayout;
    actions->addWidget(m_play);
    actions->addWidget(m_options);
    actions->addStretch();

    contents().addLayout(heading);
    contents().addLayout(m_modeLayout);
    contents().addLayout(m_seatLayout);
    contents().addStretch();
    contents().addLayout(actions);

    connect(m_addSeat, &FlatButton::clicked, this, &MatchPanel::addSeat);
    connect(m_play, &FlatButton::clicked, this, &MatchPanel::playRequested);
    connect(m_options, &FlatButton::clicked, this, &MatchPanel::optionsRequested);
}

void MatchPanel::display(const GameEntry &game, const Setup &setup, const Controls &controls)
{
    m_title->setText(game.title());
    m_tagline->setText(game.tagline());
    m_addSeat->setText(tr("+ Add a player"));
    m_play->setText(tr("Play"));
    m_options->setText(game.info().options.empty() ? tr("Keys…") : tr("Options…"));
    displayModes(game, setup.mode);
    displaySeats(game, setup, controls);
}

QWidgetList MatchPanel::fields() const
{
    QWidgetList fields(m_modes.begin(), m_modes.end());
    for (const SeatRow *row : m_seatRows)
        fields += row->fields();
    return fields << m_addSeat << m_play << m_options;
}

void MatchPanel::changeEvent(QEvent *event)
{
    Panel::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        m_title->setFont(emphasised(font(), 1.75));
        m_tagline->setIndent(zoomed(*this, 6));
        m_seatLayout->setSpacing(zoomed(*this, 5));
    }
}

void MatchPanel::displayModes(const GameEntry &game, const std::string &chosen)
{
    const std::vector<ModeInfo> &modes = game.info().modes;
    showFirst(m_modes, std::ssize(modes), [this](int index) {
        auto *button = new FlatButton(FlatButton::Look::Choice, {}, this);
        m_modeLayout->insertWidget(index, button);
        connect(button, &FlatButton::clicked, this,
                [this, button] { Q_EMIT modeChosen(button->objectName().toStdString()); });
        return button;
    });
    for (int index = 0; index < std::ssize(modes); ++index) {
        m_modes[index]->setObjectName(QString::fromStdString(modes[index].id));
        m_modes[index]->setText(game.modeTitle(modes[index].id));
        m_modes[index]->setChecked(modes[index].id == chosen);
    }
}

void MatchPanel::displaySeats(const GameEntry &game, const Setup &setup, const Controls &controls)
{
    const ModeInfo &mode = *game.info().findMode(setup.mode);
    showFirst(m_seatRows, setup.seatCount(), [this](int seat) {
        auto *row = new SeatRow(this);
        m_seatLayout->insertWidget(seat, row);
        connect(row, &SeatRow::edited, this, [this] { Q_EMIT seatsChosen(seats()); });
        connect(row, &SeatRow::removeRequested, this, [this, seat] { removeSeat(seat); });
        return row;
    });
    for (int seat = 0; seat < setup.seatCount(); ++seat)
        m_seatRows[seat]->display(game, setup.seats, seat, controls,
                                  setup.seatCount() > mode.minSeats);
    m_addSeat->setVisible(setup.seatCount() < mode.maxSeats);
}

std::vector<Seat> MatchPanel::seats() const
{
    std::vector<Seat> seats;
    for (const SeatRow *row : m_seatRows) {
        if (!row->isHidden())
            seats.push_back(row->seat());
    }
    return seats;
}

void MatchPanel::addSeat()
{
    std::vector<Seat> chosen = seats();
    chosen.emplace_back();
    Q_EMIT seatsChosen(chosen);
}

void MatchPanel::removeSeat(int seat)
{
    std::vector<Seat> chosen = seats();
    chosen.erase(chosen.begin() + seat);
    Q_EMIT seatsChosen(chosen);
}

} // namespace arcade
