#include "ui/launcher/seat_list.h"

#include "ui/launcher/join_button.h"
#include "ui/launcher/seat_row.h"
#include "ui/launcher/widget_pool.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/metrics.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace arcade {

SeatList::SeatList(QWidget *parent)
    : QWidget(parent),
      m_layout(new QVBoxLayout(this)),
      m_joinLayout(new QHBoxLayout),
      m_add(new FlatButton(FlatButton::Look::Quiet, u"addSeat"_s, this)),
      m_joinHint(new QLabel(this))
{
    m_joinHint->setForegroundRole(mutedText);
    m_joinLayout->addWidget(m_add);
    m_joinLayout->addWidget(m_joinHint);
    m_joinLayout->addStretch();
    m_layout->setContentsMargins({});
    m_layout->addLayout(m_joinLayout);
    m_layout->addStretch();
    connect(m_add, &FlatButton::clicked, this, &SeatList::addPerson);
}

void SeatList::display(const GameEntry &game, const Setup &setup, const Controls &controls)
{
    m_seats = setup.seats;
    for (int seat = 0; seat < setup.seatCount(); ++seat)
        m_seats[seat].slot = setup.slotOf(seat);
    m_joiningControls = controls;
    m_joiningControls.removeIf([](const Control &control) { return !control.joins; });

    showFirst(m_rows, setup.seatCount(), [this](int seat) {
        auto *row = new SeatRow(this);
        m_layout->insertWidget(seat, row);
        connect(row, &SeatRow::edited, this, [this, seat](Seat edited) {
            std::vector<Seat> seats = m_seats;
            edited.slot = seats[seat].slot;
            seats[seat] = std::move(edited);
            Q_EMIT seatsChosen(seats);
        });
        connect(row, &SeatRow::removeRequested, this, [this, seat] {
            std::vector<Seat> seats = m_seats;
            seats.erase(seats.begin() + seat);
            Q_EMIT seatsChosen(seats);
            // Left alone, the focus could slip into a name, which would swallow the keys that join.
            m_add->setFocus();
        });
        return row;
    });
    for (int seat = 0; seat < setup.seatCount(); ++seat)
        m_rows[seat]->display(game, setup, seat, controls);
    displayFreeSlots(game, setup);
}

QWidgetList SeatList::fields() const
{
    QWidgetList fields;
    for (const SeatRow *row : m_rows)
        fields += row->fields();
    return fields << m_add;
}

bool SeatList::join(const Key &key)
{
    const Control *control = findControl(m_joiningControls, key);
    return control != nullptr && seatPerson(control->slot.value());
}

bool SeatList::addPerson()
{
    if (!m_freeSlots.isEmpty())
        return seatPerson(m_freeSlots.first());
    const auto computer = std::ranges::find_if_not(m_seats, &Seat::isPerson);
    return computer != m_seats.end() && seatPerson(computer->slot.value());
}

void SeatList::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange) {
        m_layout->setSpacing(zoomed(*this, 4));
        m_joinLayout->setSpacing(zoomed(*this, 6));
    }
    QWidget::changeEvent(event);
}

void SeatList::displayFreeSlots(const GameEntry &game, const Setup &setup)
{
    m_freeSlots.clear();
    for (int slot = 0; slot < game.modeOf(setup).maxSeats; ++slot) {
        if (std::ranges::count(m_seats, slot, &Seat::slot) == 0)
            m_freeSlots.append(slot);
    }
    const qsizetype keyCount = m_joiningControls.isEmpty() ? 0 : m_freeSlots.size();
    m_add->setText(tr("+ Add a player"));
    m_add->setVisible(!m_freeSlots.isEmpty());
    m_joinHint->setText(tr("or press"));
    m_joinHint->setVisible(keyCount > 0);

    showFirst(m_joinButtons, keyCount, [this](int index) {
        auto *button = new JoinButton(this);
        m_joinLayout->insertWidget(m_joinLayout->count() - 1, button);
        connect(button, &JoinButton::clicked, this,
                [this, index] { seatPerson(m_freeSlots[index]); });
        return button;
    });
    for (int index = 0; index < keyCount; ++index) {
        const int slot = m_freeSlots[index];
        Setup joined = setup;
        joined.seats.push_back({.slot = slot});
        m_joinButtons[index]->display(controlsOfSlot(m_joiningControls, slot).first().mainKey(),
                                      game.seatColour(joined, setup.seatCount()));
    }
}

bool SeatList::seatPerson(int slot)
{
    std::vector<Seat> seats = m_seats;
    const auto place = std::ranges::lower_bound(seats, slot, {}, &Seat::slot);
    if (m_freeSlots.contains(slot))
        seats.insert(place, {.slot = slot});
    else if (place == seats.end() || std::exchange(place->player, Player::Human) == Player::Human)
        return false;
    Q_EMIT seatsChosen(seats);
    return true;
}

} // namespace arcade
