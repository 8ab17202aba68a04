#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

/// The one declaration of an option. Forms, the command line and storage all defer to it.
struct OptionSpec
{
    enum class Effect {
        Rule,    ///< Fixed for a match. Results compare only under equal rules.
        Comfort, ///< Fixed for a match, but results compare regardless.
        Start,   ///< As Comfort, but chosen with the level set and not in the form.
        Display, ///< Changes the picture alone, and at once.
    };

    std::string key;
    std::vector<int> values;
    int defaultValue = 0;
    /// One for each value, if they are written as words.
    std::vector<std::string> words{};
    Effect effect = Effect::Rule;
    /// The modes that have this option, or none for all.
    std::vector<std::string> modes{};
    /// On the command line. Options of different modes may share one.
    std::string name = key;

    static OptionSpec range(std::string key, int lowest, int highest, int defaultValue,
                            int step = 1);
    static OptionSpec toggle(std::string key, bool defaultValue, Effect effect = Effect::Rule);

    OptionSpec onlyIn(std::vector<std::string> modeIds) const;
    OptionSpec named(std::string sharedName) const;
    OptionSpec as(Effect otherEffect) const;

    bool isToggle() const;
    bool appliesTo(std::string_view mode) const;
    bool allows(int value) const;

    /// Expects lower case without stray spaces. Empty unless `text` names one of the values.
    std::optional<int> parse(std::string_view text) const;
    std::string format(int value) const;
};

/// A value for each of a game's options, by key.
using Options = std::map<std::string, int, std::less<>>;

Options defaultsOf(std::span<const OptionSpec> specs);

} // namespace arcade
