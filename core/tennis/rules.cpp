#include "core/tennis/rules.h"

#include "core/engine/ticks.h"

#include <algorithm>

namespace arcade::tennis {
namespace {

/// How close a racket's face may come to its wall and to the centre line.
constexpr double faceClearance = 20;
constexpr int missesInTraining = 3;

void takeChosenSizes(Rules &rules, const Options &options)
{
    rules.court = {{}, {1.0 * options.at("width"), 1.0 * options.at("height")}};
    rules.racketSize = {20, 1.0 * options.at("racket")};
    rules.ballRadius = options.at("ball") / 2.0;
}

Rules tensRules(const Options &options)
{
    Rules rules;
    rules.pointsToWin = 21;
    takeChosenSizes(rules, options);
    rules.ballSpeed = Vec2{3, 1} * options.at("level") * framesPerSecond;
    // No faster across than the slowest ball, so a racket never overtakes its own return.
    rules.racketSpeed = {std::min(rules.ballSpeed.x, 360.0), 1.4 * rules.court.size().y};
    return rules;
}

Rules spinRules(const Options &options, int seatCount)
{
    Rules rules;
    rules.hasSpin = true;
    rules.pointsToWin = options.at("points");
    rules.pointsCap = rules.pointsToWin + 4;
    rules.court = {{}, {960, 540}};
    rules.racketSize = {16, seatCount > 2 ? 76.0 : 104.0};
    rules.ballRadius = 9;
    rules.ballSpeed = {420.0 + 100 * options.at("level"), 0};
    rules.racketSpeed = {240, 680};
    return rules;
}

/// The three distances are those of the racket's face from its own end wall.
Rules::Post postOf(const Rules &rules, int side, double nearest, double start, double furthest)
{
    const auto centreAt = [&](double distance) {
        const double fromWall = distance - rules.racketSize.x / 2;
        return side == 0 ? fromWall : rules.court.max.x - fromWall;
    };
    const double halfLength = rules.racketSize.y / 2;
    return {side,
            {centreAt(start), rules.court.centre().y},
            {{std::min(centreAt(nearest), centreAt(furthest)), halfLength},
             {std::max(centreAt(nearest), centreAt(furthest)), rules.court.max.y - halfLength}}};
}

} // namespace

const GameInfo &Rules::info()
{
    using enum Player;
    const std::vector<std::string> tens{"classic", "training"};
    static const GameInfo info{
        .id = "tennis",
        .modes = {{"match", Ranking::RecentMatches, 2, 2, {{Human}, {Easy}}},
                  {"doubles", Ranking::RecentMatches, 4, 4, {{Human}, {Normal}, {Normal}, {Easy}}},
                  {"classic", Ranking::RecentMatches, 2, 2, {{Human}, {Normal}}},
                  {"training", Ranking::BestScores, 1, 1, {{Human}}, ScoreUnit::Returns}},
        .options = {OptionSpec::range("level", 1, 4, 1),
                    OptionSpec{"points", {3, 11, 21}, 11}.onlyIn({"match", "doubles"}),
                    OptionSpec::range("width", 600, 1200, 600, 200).onlyIn(tens),
                    OptionSpec{"height", {400, 500, 600, 800}, 400}.onlyIn(tens),
                    OptionSpec{"racket", {100, 140, 200}, 100}.onlyIn(tens),
                    OptionSpec::range("ball", 10, 40, 20, 10).onlyIn(tens),
                    OptionSpec{"side", {0, 1}, 0, {"left", "right"}}.onlyIn({"training"}),
                    OptionSpec::toggle("spin", false).onlyIn({"training"})}};
    return info;
}

Rules Rules::of(const Setup &setup)
{
    const Options &options = setup.options;
    const bool isTraining = setup.mode == "training";
    const bool hasSpin = isTraining ? options.at("spin") != 0 : setup.mode != "classic";
    Rules rules = hasSpin ? spinRules(options, setup.seatCount()) : tensRules(options);

    if (isTraining && hasSpin)
        takeChosenSizes(rules, options);

    const double net = rules.court.centre().x - faceClearance;
    const double baseline = setup.seatCount() > 2 ? 0.4 * net : net;
    for (int seat = 0; seat < setup.seatCount(); ++seat) {
        const int side = isTraining ? options.at("side") : seat % 2;
        rules.posts.push_back(seat < 2 ? postOf(rules, side, faceClearance, 40, baseline)
                                       : postOf(rules, side, 0.5 * net, 0.6 * net, 0.85 * net));
    }

    if (isTraining) {
        rules.pointsToWin = missesInTraining;
        rules.pointsCap.reset();
    } else {
        rules.firstServer = setup.previousWinner.value_or(hasSpin ? 0 : 1) % 2;
    }
    return rules;
}

} // namespace arcade::tennis
