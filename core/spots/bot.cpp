#include "core/spots/bot.h"

#include <algorithm>

namespace arcade::spots {

Bot::Bot(int /*seat*/, Player grade)
    : m_hand(
        byGrade<Hand>(grade, {380, Frames(45), 50}, {520, Frames(28), 38}, {800, Frames(15), 22})),
      m_pause(m_hand.pauseAfterShot)
{}

Input Bot::think(const Spots &game, Random &random)
{
    const Position &position = game.position();
    const Vec2 crosshair = position.crosshair.position;
    if (m_pause.tick()) {
        m_aimingError.x = random.slip() * m_hand.shake;
        m_aimingError.y = random.slip() * m_hand.shake;
    }
    if (m_pause.isRunning())
        return {.pointer = Point::at(crosshair)};

    const Rect court{{}, game.fieldSize()};
    const auto wayTo = [&](const Spot &spot) {
        return court.closestTo(spot.ball.body.position + m_aimingError) - crosshair;
    };
    const Vec2 way = wayTo(std::ranges::min(
        position.spots, {}, [&](const Spot &spot) { return wayTo(spot).lengthSquared(); }));
    const double stride = perTick(m_hand.speed);
    if (way.length() > stride)
        return {.pointer = Point::at(crosshair + way * (stride / way.length()))};

    m_pause = Countdown(m_hand.pauseAfterShot);
    return {{Button::Fire}, Point::at(crosshair + way)};
}

} // namespace arcade::spots
