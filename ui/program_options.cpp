#include "ui/program_options.h"

namespace arcade {

std::span<const OptionSpec> programOptions()
{
    static const std::array options{
        OptionSpec{"theme", {0, 1, 2}, 0, {"dark", "light", "contrast"}},
        OptionSpec::toggle("marks", false), OptionSpec::toggle("reduce_motion", false),
        OptionSpec::range("volume", 0, 100, 70), OptionSpec::toggle("mute", false)};
    return options;
}

Theme themeFor(const Options &options)
{
    Theme chosen =
        std::array{Theme(), Theme::light(), Theme::highContrast()}.at(options.at("theme"));
    chosen.hasMarks = options.at("marks") != 0;
    chosen.isCalm = options.at("reduce_motion") != 0;
    return chosen;
}

double volumeFor(const Options &options)
{
    // Squared, so that equal steps of the slider sound about equal.
    const double share = options.at("volume") / 100.0;
    return options.at("mute") != 0 ? 0 : share * share;
}

} // namespace arcade
