#include "core/bricks/bricks.h"

#include "core/bricks/arcad.h"
#include "core/bricks/bolts.h"
#include "core/bricks/damage.h"
#include "core/bricks/flight.h"
#include "core/bricks/pickups.h"

#include <algorithm>
#include <utility>

namespace arcade::bricks {
namespace {

constexpr Ticks interludeTime = Frames(100);
/// A key moves a campaign's racket slowly at first, so that a tap can aim.
constexpr Ticks timeToFullSpeed = Frames(7);
constexpr Ticks timeToVanish = Frames(15);

} // namespace

Bricks::Bricks(const Setup &setup)
    : m_rules(Rules::of(setup)), m_random(setup.seed), m_lastInputs(setup.seats.size())
{
    if (m_rules.isCampaign) {
        m_levels.file =
            std::make_shared<LevelFile>(std::get<LevelFile>(LevelFile::parse(*setup.levels.text)));
        m_rules.levelCount = static_cast<int>(m_levels.file->levels.size());
    }
    m_position.level = std::min(m_rules.firstLevel, m_rules.levelCount);
    m_position.scores.resize(m_rules.isDuel ? 2 : 1);
    m_position.lives = m_rules.lives;
    for (int seat = 1; seat <= setup.seatCount(); ++seat) {
        const Vec2 place{m_rules.court.max.x * seat / (setup.seatCount() + 1), m_rules.racketY};
        m_position.rackets.push_back({{place}, m_rules.racketSize.x});
    }
    Events unseen;
    beginLevel({m_rules, m_position, m_random, unseen});
}

Bricks::Bricks(const Setup &setup, Position position) : Bricks(setup)
{
    m_position = std::move(position);
}

void Bricks::step(std::span<const Input> inputs, Events &events)
{
    const Play play{m_rules, m_position, m_random, events};
    bool proceeds = false;
    for (std::size_t seat = 0; seat < inputs.size(); ++seat) {
        moveRacket(m_position.rackets[seat], inputs[seat]);
        if (inputs[seat]
                .pressedSince(std::exchange(m_lastInputs[seat], inputs[seat]))
                .has(Button::Proceed))
            proceeds = true;
    }
    m_position.blush.tick();

    if (m_isLevelOver) {
        if (m_position.interlude.tick() || proceeds) {
            ++m_position.level;
            beginLevel(play);
        }
        return;
    }
    if (m_rules.isCampaign)
        playCampaign(play, proceeds);
    else
        moveBalls(play);
    if (m_position.wall.targetCount() == 0 || isOutOfReach())
        endLevel(play);
}

Status Bricks::status() const
{
    const bool isWon = m_isLevelOver && m_position.level == m_rules.levelCount;
    Status status{.scores = m_position.scores,
                  .finished = isWon || (m_rules.isCampaign && m_position.lives == 0),
                  .details = {{levelKey, m_position.level}},
                  .chapter = m_position.level};
    status.scores.resize(m_position.rackets.size(), m_position.scores.front());
    status.waiting = m_isLevelOver && !status.finished;
    if (isWon)
        status.winners = seatsWithTopScore(status.scores);
    return status;
}

bool Bricks::isConsistent() const
{
    const Wall &wall = m_position.wall;
    const auto isFree = [&](const BallInPlay &played) {
        const Ball &ball = played.ball;
        const Vec2 centre = ball.body.position;
        const auto overlaps = [&](int cell) {
            constexpr double rounding = 1e-6;
            return wall.at(cell).kind != nullptr
                   && (centre - wall.boxOf(cell).closestTo(centre)).length()
                          < ball.radius - rounding;
        };
        return ball.isInside(m_rules.court) && played.idle < std::chrono::seconds(20)
               && std::ranges::none_of(
                   wall.cellsNear(Rect::around(centre, {}).grownBy(ball.radius)), overlaps);
    };
    return std::ranges::all_of(m_position.balls, isFree)
           && std::ranges::all_of(m_position.rackets, [this](const Racket &racket) {
                  return m_rules.court.contains(racket.body.position);
              });
}

Rect Bricks::rangeOf(const Racket &racket) const
{
    return {{racket.length / 2, m_rules.racketY},
            {m_rules.court.max.x - racket.length / 2, m_rules.racketY}};
}

bool Bricks::isOutOfReach() const
{
    // Asked once a second, and only when nothing under way could still open a path.
    const Position &now = m_position;
    const auto mayOpenAPath = [](const Fuse &fuse) { return fuse.kind != Fuse::Kind::Healing; };
    return m_rules.isCampaign && now.lives > 0 && m_levelTime.count() % ticksPerSecond == 0
           && now.pickups.empty() && !now.has(Bonus::Energy)
           && std::ranges::none_of(now.fuses, mayOpenAPath) && !now.wall.hasReachableTarget();
}

void Bricks::moveRacket(Racket &racket, const Input &input) const
{
    racket.pushed =
        input.push().x == 0 ? Ticks() : std::min(racket.pushed + Ticks(1), timeToFullSpeed);
    const double share = m_rules.isCampaign
                             ? 0.35 + 0.65 * toSeconds(racket.pushed) / toSeconds(timeToFullSpeed)
                             : 1;
    const Vec2 wanted =
        racket.hand.move(input, racket.body.position, {m_rules.racketSpeed * share, 0});
    racket.body.moveTo(
        rangeOf(racket).closestTo(m_position.has(Bonus::Frozen) ? racket.body.position : wanted));
    racket.motion.tick();
    if (racket.body.motion() != Vec2{})
        racket.motion = Countdown(timeToVanish);
}

void Bricks::beginLevel(const Play &play)
{
    Position &now = m_position;
    m_isLevelOver = false;
    m_levelTime = {};
    now.interlude = {};
    if (m_rules.isCampaign) {
        now.wall = Wall(level(), m_rules.brickSize);
        // A level with nothing to break is complete as it stands.
        while (now.wall.targetCount() == 0 && now.level < m_rules.levelCount) {
            ++now.level;
            now.wall = Wall(level(), m_rules.brickSize);
        }
        now.fuses.clear();
        now.stalled = {};
        serve(play);
    } else {
        arcad::layOut(play);
    }
    now.fullCount = now.wall.targetCount();
}

void Bricks::endLevel(const Play &play)
{
    Position &now = m_position;
    const auto isGrowing = [](const Fuse &fuse) { return fuse.kind == Fuse::Kind::Growth; };
    if (std::ranges::any_of(now.fuses, isGrowing))
        return;
    m_isLevelOver = true;
    now.pickups.clear();
    now.bolts.clear();
    now.powers.clear();
    for (BallInPlay &played : now.balls)
        played.ball.body.rest();
    // Only Arcad for one waits for a key.
    if (m_rules.isCampaign || m_rules.isDuel)
        now.interlude = Countdown(interludeTime);
    play.events.push_back({Event::Kind::Milestone, m_rules.court.centre()});
}

void Bricks::serve(const Play &play)
{
    Position &now = m_position;
    now.balls.clear();
    now.pickups.clear();
    now.powers.clear();
    now.combo = 0;
    now.speed = m_rules.serveSpeed;
    for (Racket &racket : now.rackets)
        racket.length = m_rules.racketSize.x;
    addBall(play, m_serves++ % static_cast<int>(now.rackets.size()));
}

void Bricks::playCampaign(const Play &play, bool launches)
{
    Position &now = m_position;
    ++m_levelTime;
    if (now.comboLeft.tick())
        now.combo = 0;
    for (BallInPlay &played : now.balls) {
        if (launches && played.grip)
            launch(play, played);
    }
    moveBalls(play);
    moveBolts(play);
    burnFuses(play);
    movePickups(play);
    // A chain of explosions that is under way may yet finish the level.
    const bool isBlasting = std::ranges::count(now.fuses, Fuse::Kind::Blast, &Fuse::kind) > 0;
    if (!now.balls.empty() || now.wall.targetCount() == 0 || isBlasting)
        return;
    now.blush = Countdown(Frames(30));
    now.lives = std::max(0, now.lives - 1);
    if (now.lives > 0)
        serve(play);
}

} // namespace arcade::bricks
