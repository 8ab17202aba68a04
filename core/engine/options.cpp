#include "core/engine/options.h"

#include <algorithm>
#include <charconv>

namespace arcade {

OptionSpec OptionSpec::range(std::string key, int lowest, int highest, int defaultValue, int step)
{
    OptionSpec spec{std::move(key), {}, defaultValue};
    for (int value = lowest; value <= highest; value += step)
        spec.values.push_back(value);
    return spec;
}

OptionSpec OptionSpec::toggle(std::string key, bool defaultValue, Effect effect)
{
    return {std::move(key), {0, 1}, defaultValue ? 1 : 0, {"off", "on"}, effect};
}

OptionSpec OptionSpec::onlyIn(std::vector<std::string> modeIds) const
{
    OptionSpec spec = *this;
    spec.modes = std::move(modeIds);
    return spec;
}

OptionSpec OptionSpec::named(std::string sharedName) const
{
    OptionSpec spec = *this;
    spec.name = std::move(sharedName);
    return spec;
}

OptionSpec OptionSpec::as(Effect otherEffect) const
{
    OptionSpec spec = *this;
    spec.effect = otherEffect;
    return spec;
}

bool OptionSpec::appliesTo(std::string_view mode) const
{
    return modes.empty() || std::ranges::count(modes, mode) > 0;
}

bool OptionSpec::allows(int value) const
{
    return std::ranges::count(values, value) > 0;
}

bool OptionSpec::isToggle() const
{
    return words == toggle(key, false).words;
}

std::optional<int> OptionSpec::parse(std::string_view text) const
{
    if ((text == "true" || text == "false") && isToggle())
        return text == "true" ? 1 : 0;
    if (const auto word = std::ranges::find(words, text); word != words.end())
        return values.at(word - words.begin());
    int number = 0;
    const char *end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc() || stop != end || !allows(number))
        return std::nullopt;
    return number;
}

std::string OptionSpec::format(int value) const
{
    if (words.empty())
        return std::to_string(value);
    return words.at(std::find(values.begin(), values.end(), value) - values.begin());
}

Options defaultsOf(std::span<const OptionSpec> specs)
{
    Options options;
    for (const OptionSpec &spec : specs)
        options[spec.key] = spec.defaultValue;
    return options;
}

} // namespace arcade
