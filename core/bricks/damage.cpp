#include "core/bricks/damage.h"

#include <algorithm>

namespace arcade::bricks {
namespace {

constexpr Ticks blastDelay = Frames(9);
constexpr Ticks healingTime = std::chrono::seconds(4);
constexpr int fullHealth = 3;

void startHealing(Position &now, int cell)
{
    std::erase_if(now.fuses, [cell](const Fuse &fuse) {
        return fuse.cell == cell && fuse.kind == Fuse::Kind::Healing;
    });
    now.fuses.push_back({Fuse::Kind::Healing, cell, Countdown(healingTime)});
}

void breakBrick(const Play &play, int cell, Blow blow, int seat)
{
    Position &now = play.now;
    const Brick brick = now.wall.at(cell);
    const Rect box = now.wall.boxOf(cell);
    now.wall.put(cell, {});
    play.announce({Event::Kind::Hit, box.centre(), box.size(), brick.points * now.multiplier(),
                   seat, brick.colour});
    if (!play.rules.isCampaign)
        return;

    if (blow != Blow::Seeker) {
        ++now.combo;
        now.comboLeft = Countdown(Position::comboTime);
        now.stalled = {};
    }
    if (brick.kind->nature == BrickKind::Nature::Explosive
        || (blow == Blow::Ball && now.has(Bonus::Explosive)))
        now.fuses.push_back({Fuse::Kind::Blast, cell, Countdown(blastDelay)});
    if (brick.kind->nature == BrickKind::Nature::Growing)
        now.fuses.push_back({Fuse::Kind::Growth, cell, Countdown(Ticks(1))});

    if (const Bonus bonus = now.wall.takeBonus(cell); bonus != Bonus::None)
        now.pickups.push_back({{box.centre()}, bonus});
    else if (now.has(Bonus::GoldShower))
        now.pickups.push_back({{box.centre()}, Bonus::Points1000});
}

void blast(const Play &play, int centre)
{
    const Rect box = play.now.wall.boxOf(centre);
    play.events.push_back({Event::Kind::Blast, box.centre(), box.size() * 3});
    for (const int cell : play.now.wall.cellsAround(centre))
        strike(play, cell, Blow::Blast);
}

void grow(const Play &play, int centre)
{
    Position &now = play.now;
    for (const int cell : now.wall.cellsAround(centre)) {
        const auto isInTheWay = [box = now.wall.boxOf(cell)](const BallInPlay &one) {
            return box.grownBy(one.ball.radius).contains(one.ball.body.position);
        };
        if (cell == centre || now.wall.at(cell).kind != nullptr
            || std::ranges::any_of(now.balls, isInTheWay))
            continue;
        now.wall.put(cell, Brick::of(play.random.pick(grownBricks())));
    }
    now.fullCount = std::max(now.fullCount, now.wall.targetCount());
}

void heal(Position &now, int cell)
{
    Brick brick = now.wall.at(cell);
    if (brick.kind == nullptr || brick.kind->nature != BrickKind::Nature::Healing)
        return;
    ++brick.hits;
    now.wall.put(cell, brick);
    if (brick.hits < fullHealth)
        startHealing(now, cell);
}

} // namespace

bool strike(const Play &play, int cell, Blow blow, int seat)
{
    Brick brick = play.now.wall.at(cell);
    if (!brick.kind)
        return false;
    const bool isSingleHit = blow == Blow::Ball || blow == Blow::Bolt;
    const bool yields =
        blow == Blow::Energy ? brick.kind->nature != BrickKind::Nature::Wall : brick.isTarget();
    const bool fails =
        blow == Blow::Ball && play.now.has(Bonus::Weak) && play.random.between(1, 5) <= 2;
    if (yields && !fails) {
        if (!isSingleHit || brick.hits == 1
            || (blow == Blow::Ball && play.now.has(Bonus::Explosive))) {
            breakBrick(play, cell, blow, seat);
            return true;
        }
        --brick.hits;
        play.now.wall.put(cell, brick);
        if (brick.kind->nature == BrickKind::Nature::Healing)
            startHealing(play.now, cell);
    }
    if (isSingleHit)
        play.events.push_back(
            {.kind = Event::Kind::Bounce, .at = play.now.wall.boxOf(cell).centre()});
    return false;
}

void burnFuses(const Play &play)
{
    // Taken out first, because they light further ones.
    std::vector<Fuse> due;
    for (Fuse &fuse : play.now.fuses) {
        if (fuse.time.tick())
            due.push_back(fuse);
    }
    std::erase_if(play.now.fuses, [](const Fuse &fuse) { return !fuse.time.isRunning(); });
    for (const Fuse &fuse : due) {
        if (fuse.kind == Fuse::Kind::Blast)
            blast(play, fuse.cell);
        else if (fuse.kind == Fuse::Kind::Growth)
            grow(play, fuse.cell);
        else
            heal(play.now, fuse.cell);
    }
}

} // namespace arcade::bricks
