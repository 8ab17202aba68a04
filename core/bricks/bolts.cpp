#include "core/bricks/bolts.h"

#include "core/bricks/damage.h"

#include <algorithm>

namespace arcade::bricks {
namespace {

using namespace std::chrono_literals;

constexpr double boltSpeed = 620;
constexpr Ticks gunReload = Frames(15);
constexpr int fewBricks = 5;
constexpr Ticks patienceWithFew = 8s;
constexpr Ticks patienceWithMany = 25s;

void fireSeeker(const Play &play)
{
    Position &now = play.now;
    std::vector<int> free;
    for (int cell = 0; cell < now.wall.cellCount(); ++cell) {
        if (now.wall.at(cell).isTarget() && std::ranges::count(now.bolts, cell, &Bolt::target) == 0)
            free.push_back(cell);
    }
    if (free.empty())
        return;
    const int seat = play.random.between(0, static_cast<int>(now.rackets.size()) - 1);
    now.bolts.push_back({{now.rackets[seat].body.position}, free.back()});
    now.reload = Countdown(now.wall.targetCount() > fewBricks ? Frames(30) : Frames(90));
    play.events.push_back({Event::Kind::Shot, now.bolts.back().body.position, {}, 0, seat});
}

void fireGuns(const Play &play)
{
    for (const Racket &racket : play.now.rackets) {
        for (const int side : {-1, 1})
            play.now.bolts.push_back(
                {{racket.body.position + Vec2{side * (racket.length / 2 - 6), -10}}});
        play.events.push_back({Event::Kind::Shot, racket.body.position});
    }
    play.now.reload = Countdown(gunReload);
}

/// Returns whether the bolt is spent.
bool fly(const Play &play, Bolt &bolt)
{
    const Wall &wall = play.now.wall;
    const Vec2 place = bolt.body.position;
    if (bolt.target) {
        const Vec2 way = wall.boxOf(*bolt.target).centre() - place;
        if (way.length() > perTick(boltSpeed)) {
            bolt.body.moveTo(place + way * (perTick(boltSpeed) / way.length()));
            return false;
        }
        strike(play, *bolt.target, Blow::Seeker);
        return true;
    }

    bolt.body.moveTo(place - Vec2{0, perTick(boltSpeed)});
    for (const int cell : wall.cellsNear(Rect::around(bolt.body.position, {}))) {
        if (wall.at(cell).kind) {
            strike(play, cell, Blow::Bolt);
            return true;
        }
    }
    return bolt.body.position.y < 0;
}

} // namespace

bool needsHelp(const Position &now)
{
    return now.stalled
           >= (now.wall.targetCount() <= fewBricks ? patienceWithFew : patienceWithMany);
}

void moveBolts(const Play &play)
{
    Position &now = play.now;
    // Time in which every ball is held does not count, or waiting would clear a level.
    if (!std::ranges::all_of(now.balls, [](const BallInPlay &one) { return one.grip.has_value(); }))
        ++now.stalled;
    now.reload.tick();
    if (!now.reload.isRunning() && now.has(Bonus::Gun))
        fireGuns(play);
    else if (!now.reload.isRunning() && needsHelp(now))
        fireSeeker(play);

    for (auto bolt = now.bolts.begin(); bolt != now.bolts.end();)
        bolt = fly(play, *bolt) ? now.bolts.erase(bolt) : bolt + 1;
}

} // namespace arcade::bricks
