#include "ui/game_entry.h"

#include "ui/canvas/theme.h"
#include "ui/features.h"

namespace arcade {

QString GameEntry::usualName(const Setup &setup, int seat) const
{
    if (setup.seatCount() > 1)
        return tr("Player %L1").arg(setup.slotOf(seat) + 1);
    return setup.seats[seat].isPerson() ? tr("Noname") : tr("Computer");
}

QColor GameEntry::seatColour(const Setup &setup, int seat) const
{
    // Red against blue, then a partner for each in a neighbouring hue.
    constexpr std::array opposed{0, 3, 4, 7};
    return setup.seatCount() == 1 ? theme().accent
                                  : theme().seats.at(opposed.at(setup.slotOf(seat)));
}

int GameEntry::maxSeats() const
{
    return std::ranges::max(info().modes, {}, &ModeInfo::maxSeats).maxSeats;
}

Controls GameEntry::controls() const
{
    return keyControls() + (hasSoundAndPads ? padControls() : Controls());
}

Controls GameEntry::shownControls(const Setup &setup, const Controls &bound,
                                  const QList<int> &seatsWithPads) const
{
    Controls shown = controlsFor(setup, bound);
    const auto isPlayedByPad = [&](const Control &control) {
        if (!control.slot)
            return !seatsWithPads.isEmpty() && seatsWithPads.size() == setup.peopleCount();
        return std::ranges::any_of(seatsWithPads,
                                   [&](int seat) { return setup.slotOf(seat) == control.slot; });
    };
    shown.removeIf([](const Control &control) { return control.isForPad(); });
    for (Control &control : shown) {
        for (const Control &other : bound) {
            if (other.isForPad() && isPlayedByPad(control) && other.button == control.button
                && other.restarts == control.restarts)
                control.keys = other.keys;
        }
    }
    return shown;
}

QString GameEntry::headingOf(const Control &control) const
{
    return control.isForPad() ? tr("Gamepad") : keySets().value(control.set.value_or(-1));
}

QString GameEntry::nameOf(const Setup &setup, int seat) const
{
    const std::string &name = setup.seats[seat].name;
    return name.empty() ? usualName(setup, seat) : QString::fromStdString(name);
}

QString GameEntry::titleOf(const Control &control) const
{
    const auto isAnotherSeats = [&control](const Control &other) {
        return other.set == control.set && other.slot && other.slot != control.slot;
    };
    if (!control.slot || std::ranges::none_of(keyControls(), isAnotherSeats))
        return control.label;
    return tr("Player %L1: %2").arg(*control.slot + 1).arg(control.label);
}

Briefing GameEntry::brief(const Setup &setup, const Controls &boundControls,
                          const QList<int> &seatsWithPads) const
{
    Briefing briefing{.seats = {}, .sharedControls = {}, .options = setup.options};
    const Controls live = shownControls(setup, boundControls, seatsWithPads);
    const TeamChoice choice = teamChoice(setup);
    for (int seat = 0; seat < setup.seatCount(); ++seat) {
        SeatLabel label{nameOf(setup, seat), seatColour(setup, seat), {}, {}};
        label.hasPointer =
            !pointerUse().isEmpty() && setup.firstPerson() == seat && !seatsWithPads.contains(seat);
        label.mark = setup.slotOf(seat);
        if (choice.count > 0)
            label.team = teamName(choice.teams[seat]);
        if (setup.seats[seat].isPerson())
            label.controls = controlsOfSlot(live, setup.slotOf(seat));
        else
            label.role = describe(setup.seats[seat].player);
        briefing.seats.append(label);
    }
    if (setup.peopleCount() > 0)
        briefing.sharedControls = controlsOfSlot(live, std::nullopt);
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

QString GameEntry::teamName(int team)
{
    return tr("Team %L1").arg(team + 1);
}

const GameEntry *findGame(const Catalogue &catalogue, const QString &id)
{
    const auto found = std::ranges::find(catalogue, id, &GameEntry::id);
    return found == catalogue.end() ? nullptr : *found;
}

} // namespace arcade
