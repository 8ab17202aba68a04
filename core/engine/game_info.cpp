#include "core/engine/game_info.h"

#include <algorithm>
#include <utility>

namespace arcade {

bool ModeInfo::admits(std::size_t seatCount) const
{
    return std::cmp_greater_equal(seatCount, minSeats) && std::cmp_less_equal(seatCount, maxSeats);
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

Setup GameInfo::defaultSetup(const ModeInfo &mode) const
{
    return {
        .game = id, .mode = mode.id, .options = defaultsOf(options), .seats = mode.defaultSeats};
}

Options GameInfo::rulesOf(std::string_view modeId, const Options &chosen) const
{
    Options rules;
    for (const OptionSpec &spec : options) {
        if (spec.effect != OptionSpec::Effect::Rule || !spec.appliesTo(modeId))
            continue;
        // A result from before an option existed was played with that option's default.
        const auto found = chosen.find(spec.key);
        rules[spec.key] = found == chosen.end() ? spec.defaultValue : found->second;
    }
    return rules;
}

} // namespace arcade
