#include "core/blocks/rules.h"

namespace arcade::blocks {

namespace {

std::vector<OptionSpec> allOptions()
{
    using enum OptionSpec::Effect;
    const std::vector<std::string> classic{"classic"};
    const std::vector<std::string> modern{"marathon", "sprint", "ultra", "dig", "zen", "versus"};
    std::vector<OptionSpec> options{
        OptionSpec::range("marathon_level", 1, Rules::topModernLevel, 1)
            .onlyIn({"marathon"})
            .named("level"),
        OptionSpec{"garbage", {5, 10, 18, 40, 100}, 10}.onlyIn({"dig"}),
        OptionSpec::range("wins", 1, 10, 2).onlyIn({"versus"}),
        OptionSpec::range("previews", 0, 5, 5).as(Display).onlyIn(modern),
        OptionSpec::toggle("ghost", true, Display).onlyIn(modern),
        OptionSpec::toggle("modern_grid", true, Display).onlyIn(modern).named("grid"),

        OptionSpec::range("width", 5, 15, 5, 5).onlyIn(classic),
        OptionSpec::range("depth", 15, 25, 20, 5).onlyIn(classic),
        OptionSpec::range("level", 1, Rules::topTetrLevel, 5).onlyIn(classic),
        OptionSpec::range("skill", 1, 3, 3).onlyIn(classic),
        OptionSpec::toggle("visible_drop", false).onlyIn(classic),
        OptionSpec::toggle("slide", false).onlyIn(classic),
        OptionSpec::toggle("full_row", false, Display).onlyIn(classic),
        OptionSpec::toggle("panel", true, Display).onlyIn(classic),
        OptionSpec::toggle("preview", true, Display).onlyIn(classic),
        OptionSpec::toggle("grid", false, Display).onlyIn(classic),
        OptionSpec::toggle("best", false, Display).onlyIn(classic)};

    for (const std::string slot : {"1", "2"}) {
        options.push_back(OptionSpec::range("repeat_delay" + slot, 20, 500, 180).as(Comfort));
        options.push_back(OptionSpec::range("repeat_rate" + slot, 0, 200, 50).as(Comfort));
        options.push_back({"soft_drop" + slot,
                           {5, 10, 20, 30, 40, Handling::instantDrop},
                           20,
                           {"5", "10", "20", "30", "40", "instant"},
                           Comfort,
                           modern});
    }
    return options;
}

} // namespace

const GameInfo &Rules::info()
{
    using enum Player;
    static const GameInfo info{
        .id = "blocks",
        .modes = {{"marathon"},
                  {"sprint", Ranking::ShortestTimes, 1, 1, {{Human}}, ScoreUnit::Hundredths},
                  {"ultra"},
                  {"dig", Ranking::ShortestTimes, 1, 1, {{Human}}, ScoreUnit::Hundredths},
                  {"zen"},
                  {"versus", Ranking::RecentMatches, 2, 2, {{Human}, {Easy}}, ScoreUnit::Wins},
                  {"classic", Ranking::BestScores, 1, 2}},
        .options = allOptions()};
    return info;
}

} // namespace arcade::blocks
