#include "core/engine/game_info.h"

#include <algorithm>
#include <utility>

namespace arcade {

bool ModeInfo::admits(const std::vector<Seat> &seats) const
{
    int previous = -1;
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        const int slot = seats[seat].slotAt(seat);
        if (slot <= std::exchange(previous, slot) || slot >= maxSeats
            || seats[seat].team.value_or(0) < 0)
            return false;
    }
    return std::ssize(seats) >= minSeats;
}

const ModeInfo *GameInfo::findMode(std::string_view modeId) const
{
    const auto found = std::ranges::find(modes, modeId, &ModeInfo::id);
    return found == modes.end() ? nullptr : &*found;
}

const OptionSpec *GameInfo::findOption(std::string_view key) const
{
    const auto found = std::ranges::find(options, key, &OptionSpec::key);
    return found == options.end() ? nullptr : &*found;
}

const OptionSpec *GameInfo::findOptionNamed(std::string_view name, std::string_view modeId) const
{
    const OptionSpec *found = nullptr;
    for (const OptionSpec &spec : options) {
        if (spec.name == name && (found == nullptr || spec.appliesTo(modeId)))
            found = &spec;
    }
    return found;
}

Setup GameInfo::defaultSetup(const ModeInfo &mode, Options chosen) const
{
    chosen.merge(defaultsOf(options));
    return {.game = id,
            .mode = mode.id,
            .rulesVersion = rulesVersion,
            .options = std::move(chosen),
            .seats = mode.defaultSeats};
}

Options GameInfo::rulesOf(std::string_view modeId, const Options &chosen) const
{
    Options shared;
    for (const OptionSpec &spec : options) {
        if (spec.effect == OptionSpec::Effect::Rule && spec.appliesTo(modeId))
            shared[spec.key] = chosen.at(spec.key);
    }
    return shared;
}

} // namespace arcade
