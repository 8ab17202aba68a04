#include "ui/game_entry.h"

#include "ui/canvas/theme.h"

namespace arcade {

QString GameEntry::usualName(int /*seat*/) const
{
    return tr("Noname");
}

QColor GameEntry::seatColour(int /*seat*/) const
{
    return theme().accent;
}

int GameEntry::maxSeats() const
{
    return std::ranges::max(info().modes, {}, &ModeInfo::maxSeats).maxSeats;
}

QString GameEntry::nameOf(const std::vector<Seat> &seats, int seat) const
{
    if (!seats[seat].name.empty())
        return QString::fromStdString(seats[seat].name);
    // A name like "Left" makes no sense without an opponent.
    return seats.size() == 1 ? GameEntry::usualName(seat) : usualName(seat);
}

QString GameEntry::titleOf(const Control &control) const
{
    if (!control.seat || maxSeats() == 1)
        return control.label;
    return tr("Player %L1: %2").arg(*control.seat + 1).arg(control.label);
}

Briefing GameEntry::brief(const Setup &setup, const Controls &boundControls) const
{
    Briefing briefing{.seats = {}, .sharedControls = {}, .options = setup.options};
    for (int seat = 0; seat < setup.seatCount(); ++seat) {
        SeatLabel label{nameOf(setup.seats, seat), seatColour(seat), {}, {}};
        if (setup.seats[seat].isPerson())
            label.controls = controlsOfSeat(boundControls, seat);
        else
            label.role = describe(setup.seats[seat].player);
        briefing.seats.append(label);
    }
    if (setup.peopleCount() > 0)
        briefing.sharedControls = controlsOfSeat(boundControls, std::nullopt);
    return briefing;
}

QString GameEntry::describe(Player player)
{
    switch (player) {
    case Player::Human:
        return tr("Person");
    case Player::Easy:
        return tr("Computer · easy");
    case Player::Normal:
        return tr("Computer · normal");
    case Player::Hard:
        return tr("Computer · hard");
    }
    Q_UNREACHABLE();
}

const GameEntry *findGame(const Catalogue &catalogue, const QString &id)
{
    const auto found = std::ranges::find(catalogue, id, &GameEntry::id);
    return found == catalogue.end() ? nullptr : *found;
}

} // namespace arcade
