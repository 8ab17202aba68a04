#include "core/physics/interceptor.h"

namespace arcade {
namespace {

constexpr Ticks swingTime = Frames(3);

} // namespace

Interceptor::Interceptor(Player grade)
    : m_reactionTime(byGrade(grade, Frames(24), Frames(16), Frames(10))),
      m_spread(byGrade(grade, 1.8, 1.25, 0.95))
{}

int Interceptor::steer(const Racket &racket, const Ball &ball, const Rect &court,
                       const Stroke &stroke, Random &random)
{
    const Vec2 lengthways{std::abs(racket.face.y), std::abs(racket.face.x)};
    const double reach = racket.size.dot(lengthways) / 2 + ball.radius;
    const double closingSpeed = -ball.velocity.dot(racket.face);
    const bool isComing = closingSpeed > 0;
    if (isComing != m_ballIsComing) {
        m_ballIsComing = isComing;
        m_reaction = Countdown(m_reactionTime);
        // Aiming is for balls that are judged well. It never turns a hit into a miss.
        double error = random.slip() * m_spread * stroke.difficulty;
        if (std::abs(error) < 1)
            error *= 1 - stroke.centring;
        m_misjudgement = (error - stroke.aim * std::max(0.0, 0.7 - std::abs(error))) * reach;
    }
    m_reaction.tick();

    const double place = racket.centre.dot(lengthways);
    const double stride = perTick(racket.speed);
    const double halfThickness = std::abs(racket.size.dot(racket.face)) / 2;
    const double distance =
        (ball.body.position - racket.centre).dot(racket.face) - halfThickness - ball.radius;
    if (m_reaction.isRunning() || (isComing && distance < 0))
        return m_direction = 0;
    if (!isComing)
        return moveBy(court.centre().dot(lengthways) - place, reach, stride);

    const double seconds = distance / closingSpeed;
    const double arrival = ball.placeAfter(seconds, court).dot(lengthways);
    if (stroke.swings && seconds < toSeconds(swingTime) && std::abs(arrival - place) < 0.8 * reach)
        return m_direction = m_direction != 0 ? m_direction : signOf(arrival - place);
    return moveBy(arrival + m_misjudgement - place, reach / 4, stride);
}

int Interceptor::moveBy(double offset, double tolerance, double stride)
{
    const bool goesOn = m_direction == signOf(offset) && std::abs(offset) > stride / 2;
    m_direction = goesOn || std::abs(offset) > std::max(tolerance, stride) ? signOf(offset) : 0;
    return m_direction;
}

} // namespace arcade
