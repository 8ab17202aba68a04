#include "core/kurve/rules.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace arcade::kurve {
namespace {

/// "Achtung die Kurve".
Rules classicRules(int seatCount)
{
    Rules rules;
    rules.pointsPerCrash = 10;
    rules.target = 2 * seatCount;
    rules.field = {{}, {700, 700}};
    rules.startsOnDiagonal = true;
    rules.traits = {.speed = 90, .turnPerSecond = {270}, .radius = 3};
    rules.gapChance = 1.0 / 3;
    rules.gapLength = 6;
    return rules;
}

/// Near Curvytron's proportions, on a wider field that grows with the players as its field does.
Rules partyRules(int seatCount)
{
    Rules rules;
    rules.goal = Rules::Goal::Score;
    const double height = std::floor(460 * std::sqrt(1 + (seatCount - 1) / 5.0) / 3) * 3;
    rules.field = {{}, {height * 4 / 3, height}};
    rules.traits = {.speed = 84, .turnPerSecond = {180}, .radius = 3};
    rules.gapChance = 0.45;
    rules.gapLength = 8;
    return rules;
}

std::vector<int> teamsOf(const Setup &setup)
{
    std::vector<int> teams(setup.seats.size());
    std::iota(teams.begin(), teams.end(), 0);
    if (setup.mode != "teams")
        return teams;

    const int teamCount = setup.options.at("teams");
    for (int seat = 0; seat < setup.seatCount(); ++seat)
        teams[seat] = setup.seats[seat].team.value_or(setup.slotOf(seat)) % teamCount;
    // A match needs an opponent.
    if (std::ranges::count(teams, teams.front()) == setup.seatCount())
        teams.back() = (teams.back() + 1) % teamCount;
    return teams;
}

/// Ten times what the largest team gains by winning a round.
int usualTarget(const std::vector<int> &teams)
{
    std::ptrdiff_t largest = 0;
    for (const int team : teams)
        largest = std::max(largest, std::ranges::count(teams, team));
    return 10 * static_cast<int>(std::ssize(teams) - largest);
}

std::vector<OptionSpec> declareOptions()
{
    const std::vector<std::string> withPowerUps{"party", "teams"};
    std::vector<OptionSpec> options{
        OptionSpec::range("speed", 50, 200, 100, 25),
        OptionSpec::range("radius", 50, 200, 100, 25),
        OptionSpec::range("thickness", 50, 200, 100, 25),
        {"gaps", {0, 50, 100, 200}, 100, {"none", "few", "normal", "many"}},
        OptionSpec::toggle("wrap", false),
        OptionSpec::range("target", 0, 500, 0).onlyIn(withPowerUps),
        OptionSpec::range("teams", 2, 4, 2).onlyIn({"teams"})};
    for (const PowerUpSpec &spec : allPowerUps())
        options.push_back(OptionSpec::toggle(std::string(spec.option), true).onlyIn(withPowerUps));
    return options;
}

} // namespace

double Traits::turningRadius() const
{
    return speed * 180 / (turnPerSecond.degrees * std::numbers::pi);
}

const GameInfo &Rules::info()
{
    using enum Player;
    static const GameInfo info{
        .id = "kurve",
        .modes =
            {{"classic", Ranking::RecentMatches, 2, maxSeats, {{Human}, {Easy}, {Easy}}},
             {"party", Ranking::RecentMatches, 2, maxSeats, {{Human}, {Easy}, {Easy}, {Normal}}},
             {"teams", Ranking::RecentMatches, 2, maxSeats, {{Human}, {Easy}, {Normal}, {Normal}}},
             {"survival", Ranking::BestScores, 1, maxSeats, {{Human}}, ScoreUnit::Hundredths}},
        .options = declareOptions()};
    return info;
}

Rules Rules::of(const Setup &setup)
{
    const Options &options = setup.options;
    Rules rules =
        setup.mode == "classic" ? classicRules(setup.seatCount()) : partyRules(setup.seatCount());
    rules.teams = teamsOf(setup);
    if (setup.mode == "survival") {
        rules.goal = Goal::Endurance;
        rules.closingSpeed = 2;
    } else if (rules.goal == Goal::Score) {
        rules.target = options.at("target") > 0 ? options.at("target") : usualTarget(rules.teams);
    }

    const auto share = [&options](const char *key) { return options.at(key) / 100.0; };
    rules.traits.speed *= share("speed");
    rules.traits.turnPerSecond.degrees *= share("speed") / share("radius");
    rules.traits.radius *= share("thickness");
    rules.gapChance *= share("gaps");
    rules.wraps = options.at("wrap") != 0;
    for (const PowerUpSpec &spec : allPowerUps()) {
        if (info().findOption(spec.option)->appliesTo(setup.mode)
            && options.at(std::string(spec.option)) != 0)
            rules.powerUps.push_back(spec.kind);
    }
    return rules;
}

} // namespace arcade::kurve
