#include "core/bricks/pickups.h"

#include "core/bricks/flight.h"

#include <algorithm>
#include <utility>

namespace arcade::bricks {
namespace {

constexpr double fallingSpeed = 130;
constexpr double magnetSpeed = 170;
constexpr double lengthStep = 20;
constexpr double shortestRacket = 40;
constexpr double longestRacket = 200;
constexpr std::size_t mostBalls = 32;
constexpr Ticks extraTime = std::chrono::seconds(7);
/// However many of one kind are caught, in multiples of its duration.
constexpr int longestPower = 3;

Bonus drawBonus(Random &random)
{
    Bonus bonus = Bonus::Random;
    while (bonus == Bonus::Random)
        bonus = random.pick(allBonuses()).bonus;
    return bonus;
}

void extend(Countdown &time, Bonus power, Ticks more)
{
    time = Countdown(
        std::min(time.remaining() + more, longestPower * kindOf(power)->duration + extraTime));
}

void collect(const Play &play, Bonus bonus, int seat)
{
    Position &now = play.now;
    Racket &racket = now.rackets[seat];
    const BonusKind &kind = *kindOf(bonus);
    const bool isBad = kind.worth == BonusKind::Worth::Bad;
    play.announce({isBad ? Event::Kind::Penalty : Event::Kind::Gain,
                   racket.body.position,
                   {},
                   kind.points,
                   seat});

    switch (kind.bonus) {
    case Bonus::Longer:
    case Bonus::Shorter:
        racket.length = std::clamp(racket.length + (isBad ? -lengthStep : lengthStep),
                                   shortestRacket, longestRacket);
        break;
    case Bonus::Life:
        now.lives = std::min(now.lives + 1, mostLives);
        break;
    case Bonus::ExtraBall:
        if (now.balls.size() < mostBalls) {
            addBall(play, seat);
            now.balls.back().grip = play.random.uniform(-0.6, 0.6);
            launch(play, now.balls.back());
        }
        break;
    case Bonus::MoreTime:
        for (auto &[power, time] : now.powers)
            extend(time, power, extraTime);
        break;
    case Bonus::Cancel:
        now.powers.clear();
        break;
    default:
        if (kind.duration > Ticks::zero()) {
            now.powers.erase(kind.opposite);
            extend(now.powers[kind.bonus], kind.bonus, kind.duration);
        }
    }
}

void playJoker(const Play &play, int seat)
{
    for (const Pickup &pickup : std::exchange(play.now.pickups, {})) {
        const BonusKind::Worth worth = kindOf(pickup.bonus)->worth;
        if (worth == BonusKind::Worth::Mixed)
            play.now.pickups.push_back(pickup);
        for (int times = 0; worth == BonusKind::Worth::Good && times < 2; ++times)
            collect(play, pickup.bonus, seat);
    }
}

int nearestSeat(const Position &now, double x)
{
    const auto distance = [x](const Racket &racket) {
        return std::abs(racket.body.position.x - x);
    };
    return static_cast<int>(std::ranges::min_element(now.rackets, {}, distance)
                            - now.rackets.begin());
}

void fall(const Position &now, Pickup &pickup)
{
    Vec2 place = pickup.body.position + Vec2{0, perTick(fallingSpeed)};
    const BonusKind::Worth worth = kindOf(pickup.bonus)->worth;
    if (worth != BonusKind::Worth::Mixed
        && now.has(worth == BonusKind::Worth::Good ? Bonus::BonusMagnet : Bonus::PenaltyMagnet)) {
        const double offset = now.rackets[nearestSeat(now, place.x)].body.position.x - place.x;
        place.x += std::clamp(offset, -perTick(magnetSpeed), perTick(magnetSpeed));
    }
    pickup.body.moveTo(place);
}

std::optional<int> catcherOf(const Play &play, const Pickup &pickup)
{
    for (int seat = 0; seat < std::ssize(play.now.rackets); ++seat) {
        const Racket &racket = play.now.rackets[seat];
        const Vec2 reach = Vec2{racket.length, play.rules.racketSize.y} + Pickup::size;
        if (play.now.isSolid(racket)
            && Rect::around(racket.body.position, reach).contains(pickup.body.position))
            return seat;
    }
    return std::nullopt;
}

} // namespace

void movePickups(const Play &play)
{
    Position &now = play.now;
    for (auto &[power, time] : now.powers)
        time.tick();
    std::erase_if(now.powers, [](const auto &power) { return !power.second.isRunning(); });

    std::vector<std::pair<Bonus, int>> caught;
    for (Pickup &pickup : now.pickups)
        fall(now, pickup);
    std::erase_if(now.pickups, [&](const Pickup &pickup) {
        const std::optional<int> seat = catcherOf(play, pickup);
        if (seat)
            caught.emplace_back(pickup.bonus, *seat);
        return seat || pickup.body.position.y + Pickup::size.y / 2 > play.rules.court.max.y;
    });
    for (auto [bonus, seat] : caught) {
        if (bonus == Bonus::Random)
            bonus = drawBonus(play.random);
        collect(play, bonus, seat);
        if (bonus == Bonus::Joker)
            playJoker(play, seat);
    }
}

} // namespace arcade::bricks
