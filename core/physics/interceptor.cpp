#include "core/physics/interceptor.h"

namespace arcade {
namespace {

/// Where a coordinate ends up after bouncing between two walls.
double foldBetween(double value, double lowest, double highest)
{
    while (value < lowest || value > highest)
        value = 2 * (value < lowest ? lowest : highest) - value;
    return value;
}

} // namespace

Interceptor::Interceptor(Player grade)
    : m_reactionTime(byGrade(grade, Frames(24), Frames(16), Frames(10))),
      m_spread(byGrade(grade, 2.6, 1.8, 1.4))
{}

int Interceptor::steer(const Racket &racket, const Ball &ball, const Rect &court, Random &random)
{
    const Vec2 lengthways{std::abs(racket.face.y), std::abs(racket.face.x)};
    const double reach = racket.size.dot(lengthways) / 2 + ball.radius;
    const double closingSpeed = -ball.velocity.dot(racket.face);
    const bool isComing = closingSpeed > 0;
    if (isComing != m_ballIsComing) {
        m_ballIsComing = isComing;
        m_reaction = Countdown(m_reactionTime);
        m_misjudgement = random.slip() * m_spread * reach;
    }
    m_reaction.tick();
    if (m_reaction.isRunning())
        return 0;

    double target = court.centre().dot(lengthways);
    double tolerance = reach;
    if (isComing) {
        const double halfThickness = std::abs(racket.size.dot(racket.face)) / 2;
        const double distance =
            (ball.body.position - racket.centre).dot(racket.face) - halfThickness - ball.radius;
        if (distance < 0)
            return 0;
        const Vec2 arrival = ball.body.position + ball.velocity * (distance / closingSpeed);
        const Rect range = ball.range(court);
        target = m_misjudgement
                 + foldBetween(arrival.dot(lengthways), range.min.dot(lengthways),
                               range.max.dot(lengthways));
        tolerance = perTick(racket.speed);
    }
    const double offset = target - racket.centre.dot(lengthways);
    return std::abs(offset) <= tolerance ? 0 : signOf(offset);
}

} // namespace arcade
