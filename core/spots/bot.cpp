#include "core/spots/bot.h"

#include <algorithm>

namespace arcade::spots {

Bot::Bot(int seat, Player grade)
    : m_seat(seat),
      m_skill(byGrade<Skill>(grade, {380, Frames(45), 46, false}, {560, Frames(28), 33, false},
                             {850, Frames(16), 22, true})),
      m_reaction(m_skill.reactionTime)
{}

Input Bot::think(const Spots &game, Random &random)
{
    const Shooter &own = game.position().shooters[m_seat];
    const Vec2 crosshair = own.crosshair.position;
    if (m_reaction.tick())
        chooseTarget(game, random);
    if (m_reaction.isRunning())
        return {.pointer = Point::at(crosshair)};

    const std::vector<Spot> &spots = game.position().spots;
    const auto target = std::ranges::find(spots, m_target, &Spot::id);
    if (target == spots.end()) {
        m_reaction = Countdown(m_skill.reactionTime);
        return {.pointer = Point::at(crosshair)};
    }

    const Vec2 way =
        game.rules().court.closestTo(target->ball.body.position + m_aimingError) - crosshair;
    // Following a spot's own motion costs a hand next to nothing.
    const double stride = perTick(m_skill.speed + target->ball.velocity.length() / 2);
    if (way.length() > stride)
        return {.pointer = Point::at(crosshair + way * (stride / way.length()))};
    if (own.reload.isRunning())
        return {.pointer = Point::at(crosshair + way)};
    m_reaction = Countdown(m_skill.reactionTime);
    return {{Button::Fire}, Point::at(crosshair + way)};
}

void Bot::chooseTarget(const Spots &game, Random &random)
{
    const Vec2 crosshair = game.position().shooters[m_seat].crosshair.position;
    m_target.reset();
    double best = 0;
    for (const Spot &spot : game.position().spots) {
        // It has not noticed one that has only just appeared.
        if (spot.isDecoy() || spot.age + Ticks(1) < m_skill.reactionTime)
            continue;
        const double seconds = toSeconds(m_skill.reactionTime)
                               + (spot.ball.body.position - crosshair).length() / m_skill.speed;
        const double rate = (m_skill.isGreedy ? spot.value : 1) / seconds;
        if (rate > best) {
            best = rate;
            m_target = spot.id;
        }
    }
    m_aimingError.x = random.slip() * m_skill.shake;
    m_aimingError.y = random.slip() * m_skill.shake;
}

} // namespace arcade::spots
