#include "core/kurve/bot.h"

#include <algorithm>
#include <array>

namespace arcade::kurve {
namespace {

constexpr std::array turnDegrees{15, 35, 60, 95, 140, 200};
/// How far ahead a turn's merits are judged.
constexpr int stepsToJudge = 26;
constexpr double comfortableMargin = 2.2;
constexpr double desperateMargin = 0.2;

/// How much a computer player wants it, from -1 to 1.
double worthOf(PowerUp kind)
{
    if (kind == PowerUp::Sprint || kind == PowerUp::Shrink)
        return -0.3;
    return specOf(kind).target == Target::Everyone ? 0.3 : 1;
}

/// From 0 for a path that stays out of range to 1 for one that runs over the place.
double lureOf(Vec2 place, std::span<const Vec2> path)
{
    constexpr double range = 150;
    double nearest = range * range;
    for (const Vec2 point : path)
        nearest = std::min(nearest, (point - place).lengthSquared());
    const double closeness = 1 - std::sqrt(nearest) / range;
    return closeness * closeness;
}

double lureOfPickups(const Kurve &game, std::span<const Vec2> path)
{
    double lure = 0;
    for (const Pickup &pickup : game.round().pickups)
        lure += worthOf(pickup.kind) * lureOf(pickup.place, path);
    return lure;
}

/// The best chance of getting into an opponent's way well before the opponent arrives.
double lureOfAmbush(const Kurve &game, int seat, std::span<const Vec2> path)
{
    const std::vector<Curve> &curves = game.round().curves;
    const Curve &own = curves[seat];
    double lure = 0;
    for (int other = 0; other < std::ssize(curves); ++other) {
        const Curve &victim = curves[other];
        if (!victim.alive || game.rules().teams[other] == game.rules().teams[seat])
            continue;
        constexpr double secondsAhead = 2;
        const Vec2 place = victim.head.position
                           + victim.heading.direction() * (victim.traits.speed * secondsAhead);
        const bool isThereFirst =
            (place - own.head.position).length() < 0.7 * secondsAhead * own.traits.speed;
        if (isThereFirst && game.round().arena.grownBy(-own.traits.turningRadius()).contains(place))
            lure = std::max(lure, lureOf(place, path));
    }
    return lure;
}

/// What is left of a turn after some steps.
int remainderOf(int turn, int steps)
{
    return signOf(turn) * std::max(0, std::abs(turn) - steps);
}

} // namespace

Bot::Bot(int seat, Player grade)
    : m_seat(seat),
      m_skill(byGrade<Skill>(grade, {8, 32, 6, 1.6, 0, 4, Frames(50)},
                             {5, 50, 25, 0.7, 0, 8, Frames(24)},
                             {3, 90, 180, 0, 30, 12, Frames(11)}))
{}

Input Bot::think(const Kurve &game, Random &random)
{
    const Curve &curve = game.round().curves[m_seat];
    if (game.position().phase != Phase::Running || !curve.alive) {
        m_nextTurn = 0;
        m_believesReversed = false;
        // Out of step with the other seats, so that they do not all think in the same frame.
        m_untilGlance = Countdown(Ticks(1 + m_seat));
        m_keyTime = {};
        return {};
    }

    if (!m_untilGlance.isRunning() || m_untilGlance.tick())
        glance(game, random);
    const int steering = m_keyTime.isRunning() ? signOf(m_turn) : 0;
    m_keyTime.tick();
    return {Buttons::along(keyFor(steering, curve.traits), Button::Left, Button::Right)};
}

void Bot::glance(const Kurve &game, Random &random)
{
    m_untilGlance = Countdown(m_skill.glanceSteps * Foresight::stepTime);
    m_turn = m_nextTurn;
    const double steps = m_turn == 0 ? 0 : std::abs(m_turn) + m_skill.clumsiness * random.slip();
    m_keyTime = Countdown(Ticks(static_cast<int>(steps * Foresight::stepTime.count())));

    // Without a whim now and then, it would draw nothing but straight lines.
    int intention = remainderOf(m_turn, m_skill.glanceSteps);
    if (m_turn == 0 && random.between(1, 45) <= m_skill.glanceSteps) {
        const int side = random.sign();
        intention = side * random.between(4, 14);
    }
    if (m_skill.ambition > 0)
        m_territory.look(game);

    auto [turn, survival] = chooseTurn(game, intention, comfortableMargin);
    if (survival < m_skill.horizonSteps) {
        const auto [tightTurn, tightSurvival] = chooseTurn(game, intention, desperateMargin);
        if (tightSurvival > survival + m_skill.glanceSteps)
            turn = tightTurn;
    }
    m_nextTurn = turn;
}

std::pair<int, int> Bot::chooseTurn(const Kurve &game, int intention, double margin) const
{
    const Foresight foresight(game, m_seat, margin);
    std::vector<int> turns{0, -1, 1};
    if (!game.round().curves[m_seat].traits.cornering) {
        turns = {0};
        if (intention != 0)
            turns.push_back(intention);
        for (const int degrees : turnDegrees) {
            const int steps = 1 + static_cast<int>(degrees / foresight.degreesPerStep());
            turns.insert(turns.end(), {-steps, steps});
        }
    }

    std::vector<Option> options;
    for (const int turn : turns) {
        Option &option = options.emplace_back(imagine(game, foresight, turn));
        // A change of mind has its price, and a fresh press more so, which keeps the hand steady.
        if (turn != intention)
            option.appeal -= 1 + 0.05 * std::abs(turn - intention);
        if (turn != 0 && turn * remainderOf(m_turn, m_skill.glanceSteps - 1) <= 0)
            option.appeal -= m_skill.ambition / 43;
    }
    std::ranges::stable_sort(options, std::greater(), &Option::appeal);

    std::pair best(0, -1);
    for (const Option &option : options) {
        const int survival =
            foresight.isDangerous(option.afterTurn)
                ? option.afterTurn.steps
                : foresight.longestEscape(option.afterTurn, m_skill.horizonSteps, m_skill.effort);
        if (survival > best.second)
            best = {option.turn, survival};
        if (survival >= m_skill.horizonSteps)
            break;
    }
    return best;
}

Bot::Option Bot::imagine(const Kurve &game, const Foresight &foresight, int turn) const
{
    Foresight::Probe probe = foresight.start();
    std::vector<Vec2> path;
    path.reserve(stepsToJudge);
    const auto follow = [&](int plan, int step) {
        foresight.advance(probe, step < std::abs(plan) ? signOf(plan) : 0, step == 0);
        path.push_back(probe.place);
    };
    // Until the next glance the keys are already decided.
    for (int step = 0; step < m_skill.glanceSteps; ++step)
        follow(m_turn, step);

    Option option{turn};
    const int committed = std::max(std::abs(turn), m_skill.glanceSteps);
    for (int step = 0; step < committed || probe.steps < stepsToJudge; ++step) {
        follow(turn, step);
        if (step < committed)
            option.afterTurn = probe;
        if (foresight.isDangerous(probe)) {
            // A road that soon needs another turn is less certain than one that is clear.
            option.appeal -= 0.2 * std::max(0, stepsToJudge - probe.steps);
            path.resize(std::max<std::size_t>(1, path.size() - 3));
            break;
        }
    }

    option.appeal += m_skill.greed * lureOfPickups(game, path);
    if (m_skill.ambition > 0) {
        const Territory::Outlook outlook = m_territory.after(game, m_seat, path);
        option.appeal += m_skill.ambition
                         * (std::sqrt(outlook.share) - std::sqrt(outlook.rivalsShare)
                            + 0.7 * lureOfAmbush(game, m_seat, path));
    }
    return option;
}

int Bot::keyFor(int steering, const Traits &traits)
{
    if (traits.reversed == m_believesReversed)
        m_confusion = Countdown(m_skill.confusion);
    else if (m_confusion.tick())
        m_believesReversed = traits.reversed;
    return m_believesReversed ? -steering : steering;
}

} // namespace arcade::kurve
