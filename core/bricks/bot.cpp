#include "core/bricks/bot.h"

#include "core/bricks/flight.h"

#include <algorithm>
#include <utility>

namespace arcade::bricks {
namespace {

/// How far from the racket's middle it dares to take a ball.
constexpr double boldestAim = 0.7;

/// Whether a ball sent along `direction` meets a target before anything solid.
bool leadsToTarget(const Bricks &game, Vec2 from, Vec2 direction)
{
    constexpr double stride = 10;
    const Wall &wall = game.position().wall;
    const Ball ball{{from}, direction, game.rules().ballRadius};
    for (double distance = 0; distance * -direction.y < from.y; distance += stride) {
        for (const int cell :
             wall.cellsNear(Rect::around(ball.placeAfter(distance, game.rules().court), {})
                                .grownBy(ball.radius / 2))) {
            if (wall.at(cell).kind)
                return wall.at(cell).isTarget();
        }
    }
    return false;
}

} // namespace

Input Bot::think(const Bricks &game, Random &random)
{
    const Position &now = game.position();
    const Racket &racket = now.rackets[m_seat];
    Input input;
    const auto isHeld = [this](const BallInPlay &one) { return one.grip && one.seat == m_seat; };
    if (!game.isLevelOver() && std::ranges::none_of(now.balls, isHeld))
        m_breather = {};
    else if (!m_breather.isRunning())
        m_breather = Countdown(game.isLevelOver() ? Frames(100) : Frames(40));
    else if (m_breather.tick())
        input.held = {Button::Proceed};

    if (!m_untilGlance.isRunning() || m_untilGlance.tick()) {
        m_untilGlance = Countdown(byGrade(m_grade, Frames(20), Frames(12), Frames(5)));
        m_goal = chooseGoal(game, random);
    }
    const double stride = perTick(handSpeed());
    double step = std::clamp(m_goal - racket.body.position.x, -stride, stride);
    if (!now.isSolid(racket) || (now.has(Bonus::Ghost) && racket.motion.remaining() < Frames(5)))
        step += signOf(game.rules().court.centre().x - racket.body.position.x);
    input.pointer = Point::at(racket.body.position + Vec2{step, 0});
    return input;
}

std::optional<Bot::Arrival> Bot::nextArrival(const Bricks &game) const
{
    const Rules &rules = game.rules();
    const Position &now = game.position();
    const double line = rules.racketY - rules.racketSize.y / 2 - rules.ballRadius;
    std::optional<Arrival> first;
    for (const BallInPlay &played : now.balls) {
        const Ball &ball = played.ball;
        const double height = line - ball.body.position.y;
        if (played.grip || height < -rules.racketSize.y || (rules.isDuel && played.seat != m_seat))
            continue;
        // A rising ball may turn at any moment, so it stays below that one.
        const bool falls = ball.velocity.y > 0;
        const double seconds = std::max(height, 0.0) / std::abs(ball.velocity.y);
        const Arrival arrival{ball.placeAfter(falls ? seconds : 0.1, rules.court).x,
                              falls ? seconds : seconds + 0.4};
        const bool isPartners = falls && rules.isCampaign && now.balls.size() > 1
                                && now.rackets.size() > 1
                                && (arrival.x < rules.court.centre().x) != (m_seat == 0);
        const double distance = std::abs(arrival.x - now.rackets[m_seat].body.position.x)
                                - now.rackets[m_seat].length / 2;
        const bool isHopeless =
            now.balls.size() > 1 && rules.isCampaign && distance > handSpeed() * arrival.seconds;
        if (!isPartners && !isHopeless && (!first || arrival.seconds < first->seconds))
            first = arrival;
    }
    return first;
}

double Bot::chooseGoal(const Bricks &game, Random &random)
{
    const Racket &racket = game.position().rackets[m_seat];
    const std::optional<Arrival> arrival = nextArrival(game);
    if (!arrival)
        return racket.body.position.x;
    if (arrival->seconds > std::exchange(m_lastSeconds, arrival->seconds)) {
        m_misjudgement = random.slip() * byGrade(m_grade, 1.5, 1.05, 0.1);
        m_whim = random.uniform(-boldestAim, boldestAim);
    }
    if (const std::optional<double> pickup = worthwhilePickup(game, *arrival))
        return *pickup;
    const double reach = racket.length / 2 + game.rules().ballRadius;
    const bool aims = game.rules().isCampaign && m_grade == Player::Hard;
    return arrival->x
           + (m_misjudgement - (aims ? chooseAim(game, arrival->x) : 0.2 * m_whim)) * reach;
}

double Bot::chooseAim(const Bricks &game, double x) const
{
    constexpr double step = 0.1;
    const Vec2 from{x, game.rules().racketY - game.rules().racketSize.y};
    for (int tried = 0; tried * step < 2 * boldestAim; ++tried) {
        const double turned = m_whim + tried * step;
        const double aim = turned > boldestAim ? turned - 2 * boldestAim : turned;
        if (leadsToTarget(game, from, aimOf(aim)))
            return aim;
    }
    return m_whim;
}

std::optional<double> Bot::worthwhilePickup(const Bricks &game, const Arrival &arrival) const
{
    const double racketX = game.position().rackets[m_seat].body.position.x;
    for (const Pickup &pickup : game.position().pickups) {
        const Vec2 place = pickup.body.position;
        const double detour = std::abs(place.x - racketX) + std::abs(place.x - arrival.x);
        if (kindOf(pickup.bonus)->worth == BonusKind::Worth::Good
            && game.rules().racketY - place.y < 70 && detour / handSpeed() + 0.45 < arrival.seconds)
            return place.x;
    }
    return std::nullopt;
}

double Bot::handSpeed() const
{
    return byGrade(m_grade, 600.0, 900.0, 1600.0);
}

} // namespace arcade::bricks
