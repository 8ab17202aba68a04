#include "core/tennis/bot.h"

namespace arcade::tennis {

Input Bot::think(const Tennis &game, Random &random)
{
    const Position &position = game.position();
    // The serve follows the racket, so chasing it would never end.
    if (position.serve.isRunning())
        return {};

    const int side = game.sideOf(m_seat);
    const Interceptor::Racket racket{position.sides[side].racket.position, game.racketSize(),
                                     Tennis::faceOf(side), game.racketSpeed().y};
    const int direction = m_interceptor.steer(racket, position.ball, game.court(), random);
    return {Buttons::along(direction, Button::Up, Button::Down)};
}

} // namespace arcade::tennis
