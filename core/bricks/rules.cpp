#include "core/bricks/rules.h"

namespace arcade::bricks {
namespace {

struct Difficulty
{
    int lives;
    double racketLength;
    double serveSpeed;
    double topSpeed;
};

constexpr std::array<Difficulty, 3> difficulties{
    {{7, 104, 260, 370}, {5, 84, 320, 470}, {3, 68, 380, 570}}};

Rules arcadRules(const Setup &setup)
{
    const Options &options = setup.options;
    const double diameter = options.at("ball");
    Rules rules;
    rules.isDuel = setup.seatCount() > 1;
    rules.columns = options.at("width");
    rules.brickSize = Vec2{2, 1} * (diameter + 5);
    rules.court = {{},
                   {rules.brickSize.x * rules.columns, rules.brickSize.y * options.at("height")}};
    rules.ballRadius = diameter / 2;
    rules.pace = options.at("speed");
    rules.racketDiameters = options.at("racket");
    rules.racketSize = {rules.racketDiameters * diameter, diameter};
    rules.racketY = rules.court.max.y - 1.5 * diameter;
    // Faster balls leave less time to cross the court.
    rules.racketSpeed = rules.court.max.x * (1.3 + 0.2 * rules.pace);
    rules.levelCount = options.at("levels");
    return rules;
}

Rules campaignRules(const Setup &setup)
{
    const Difficulty &difficulty = difficulties.at(setup.options.at("difficulty"));
    Rules rules;
    rules.isCampaign = true;
    rules.columns = Level::columns;
    rules.brickSize = Rules::campaignBrickSize;
    rules.court = {{}, {Level::columns * rules.brickSize.x, 500}};
    rules.ballRadius = 6;
    rules.racketSize = {difficulty.racketLength, 12};
    rules.racketY = 474;
    rules.racketSpeed = 720;
    rules.firstLevel = setup.options.at(levelKey);
    rules.lives = difficulty.lives;
    rules.serveSpeed = difficulty.serveSpeed;
    rules.topSpeed = difficulty.topSpeed;
    return rules;
}

} // namespace

const GameInfo &Rules::info()
{
    const std::vector<std::string> classic{"classic"};
    const std::vector<std::string> campaign{"campaign"};
    static const GameInfo info{
        .id = "bricks",
        .modes = {{.id = "campaign", .maxSeats = 2, .isCooperative = true, .hasLevels = true},
                  {.id = "classic", .maxSeats = 2}},
        .options = {
            OptionSpec{"difficulty", {0, 1, 2}, 1, {"easy", "normal", "hard"}}.onlyIn(campaign),
            OptionSpec::range(levelKey, 1, LevelFile::maxLevels, 1)
                .as(OptionSpec::Effect::Start)
                .onlyIn(campaign),
            OptionSpec::range("width", 7, 12, 7).onlyIn(classic),
            OptionSpec::range("height", 15, 30, 20, 5).onlyIn(classic),
            OptionSpec::range("ball", 10, 30, 20, 10).onlyIn(classic),
            OptionSpec::range("racket", 5, 7, 5).onlyIn(classic),
            OptionSpec{"levels", {1, 3, 5, 10}, 3}.onlyIn(classic),
            OptionSpec::range("speed", 1, 5, 1).onlyIn(classic)}};
    return info;
}

Rules Rules::of(const Setup &setup)
{
    return setup.mode == "classic" ? arcadRules(setup) : campaignRules(setup);
}

} // namespace arcade::bricks
