#include "core/bricks/bot.h"

namespace arcade::bricks {

Input Bot::think(const Bricks &game, Random &random)
{
    const Position &position = game.position();
    if (position.bricks.empty())
        return m_breather.tick() ? Input{{Button::Proceed}} : Input{};
    m_breather = Countdown(std::chrono::seconds(1));

    const Interceptor::Racket racket{position.racket.position, game.racketSize(),
                                     Bricks::racketFace, game.racketSpeed()};
    const int direction = m_interceptor.steer(racket, position.ball, game.court(), {}, random);
    return {Buttons::along(direction, Button::Left, Button::Right)};
}

} // namespace arcade::bricks
