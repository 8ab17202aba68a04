#include "core/tennis/bot.h"

namespace arcade::tennis {

Input Bot::think(const Tennis &game, Random &random)
{
    const Rules &rules = game.rules();
    const Position &position = game.position();
    const Interceptor::Racket racket{position.rackets[m_seat].body.position, rules.racketSize,
                                     Rules::faceOf(rules.posts[m_seat].side), rules.racketSpeed.y};
    const int direction =
        m_interceptor.steer(racket, position.ball, rules.court, planStroke(game), random);
    return {Buttons::along(direction, Button::Up, Button::Down)};
}

Interceptor::Stroke Bot::planStroke(const Tennis &game) const
{
    const Rules &rules = game.rules();
    const int rally = game.position().rally;
    // In Tens the middle plays the fastest ball, and only tiredness ends a rally.
    if (!rules.hasSpin)
        return {.difficulty = 1.4 + 0.13 * rally, .centring = byGrade(m_grade, 0.0, 0.4, 0.8)};

    constexpr double comfortableSpeed = 540;
    // At the net there is less time to judge.
    const double haste = m_seat < 2 ? 1 : 1.7;
    return {.difficulty = haste * game.position().ball.velocity.length() / comfortableSpeed,
            // Into one corner and then the other, to make the opponent run.
            .aim = byGrade(m_grade, 0.0, 0.5, 1.0) * (rally / 2 % 2 == 0 ? 1 : -1),
            .swings = byGrade(m_grade, false, rally % 6 >= 4, true)};
}

} // namespace arcade::tennis
