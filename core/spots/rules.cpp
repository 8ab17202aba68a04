#include "core/spots/rules.h"

#include "core/engine/angle.h"
#include "core/engine/events.h"

namespace arcade::spots {
namespace {

constexpr int decoyCost = 50;

/// At a random place and on a random slant. `difficulty` runs from 0 to 1.
Ball drawBall(const Rect &court, double difficulty, Random &random)
{
    Ball ball;
    ball.radius = std::floor(44 - 25 * difficulty);
    const Rect range = ball.range(court).grownBy(-20);
    const double x = random.uniform(range.min.x, range.max.x);
    ball.body = {{x, random.uniform(range.min.y, range.max.y)}};
    const double quadrant = 90 * random.between(0, 3);
    ball.velocity = Angle{quadrant + random.uniform(15, 75)}.direction() * (70 + 210 * difficulty);
    return ball;
}

} // namespace

const GameInfo &Rules::info()
{
    static const GameInfo info{
        .id = "spots",
        .modes = {{"rush"},
                  {"duel", Ranking::RecentMatches, 2, 2, {{Player::Human}, {Player::Normal}}},
                  {"classic"}},
        .options = {OptionSpec::range("width", 400, 1000, 400, 100).onlyIn({"classic"}),
                    OptionSpec::range("height", 400, 1000, 400, 100).onlyIn({"classic"}),
                    OptionSpec::range("ball", 40, 80, 60, 10).onlyIn({"classic"}),
                    OptionSpec::range("count", 10, 50, 10, 10).onlyIn({"classic"}),
                    OptionSpec::range("speed", 1, 3, 1).onlyIn({"classic"})}};
    return info;
}

Rules Rules::of(const Setup &setup)
{
    Rules rules;
    if (setup.mode == "classic") {
        const Options &options = setup.options;
        rules.court = {{}, {1.0 * options.at("width"), 1.0 * options.at("height")}};
        rules.population = options.at("count");
        rules.diameter = options.at("ball");
        rules.baseSpeed = options.at("speed");
        // Diameter over speed, rounded half up.
        rules.missCost = (2 * rules.diameter + rules.baseSpeed) / (2 * rules.baseSpeed);
        rules.bounceCost = rules.diameter / 10;
        return rules;
    }

    rules.court = {{}, {1040, 540}};
    rules.timeLimit = std::chrono::seconds(60);
    rules.missCost = 10;
    if (setup.mode == "rush") {
        rules.supply = Supply::Adapting;
        rules.population = 8;
        rules.highestMultiplier = 5;
    } else {
        rules.supply = Supply::Valued;
        rules.population = 5;
        // Evens out the mouse's advantage over keys.
        rules.reloadTime = Frames(30);
    }
    return rules;
}

Spot Rules::drawSpot(double heat, bool mayBeDecoy, Random &random) const
{
    Spot spot;
    spot.colour = random.between(0, paletteSize - 1);
    if (supply == Supply::Burst) {
        spot.value = (1 + baseSpeed) * (100 - diameter);
        spot.ball.body = {court.centre()};
        spot.ball.radius = diameter / 2.0;
        spot.ball.velocity.x = drawAxisVelocity(random);
        spot.ball.velocity.y = drawAxisVelocity(random);
        return spot;
    }

    spot.lifetime = std::chrono::seconds(7);
    if (supply == Supply::Valued) {
        const int worth = random.between(1, 5);
        spot.value = 10 * worth;
        spot.ball = drawBall(court, (worth - 1) / 5.0, random);
    } else {
        spot.value = 10 + 5 * static_cast<int>(heat * 4);
        spot.ball = drawBall(court, heat, random);
        if (mayBeDecoy && random.oneIn(3)) {
            spot.value = -decoyCost;
            spot.ball.radius += 8;
        }
    }
    return spot;
}

double Rules::drawAxisVelocity(Random &random) const
{
    const int direction = random.sign();
    return direction * (baseSpeed + random.between(0, 3)) * framesPerSecond;
}

} // namespace arcade::spots
