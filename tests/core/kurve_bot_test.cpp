#include "core/kurve/bot.h"
#include "tests/support/kurve_scenes.h"
#include "tests/support/suite.h"

namespace arcade::test {

using namespace std::chrono_literals;

class KurveBotTest : public QObject
{
    Q_OBJECT

    using Kurve = kurve::Kurve;

    static Setup duel(std::uint64_t seed)
    {
        return setupOf<Kurve>("party", {{"gaps", 0}}, seed, 2);
    }

    /// A computer in the first seat against a curve that goes straight. Returns its inputs.
    static std::vector<Input> drive(Kurve &game, Player grade, Ticks time, std::uint64_t seed)
    {
        kurve::Bot bot(0, grade);
        Random random(seed);
        std::vector<Input> inputs;
        for (; time > Ticks::zero() && game.position().phase == kurve::Phase::Running; --time) {
            inputs.push_back(bot.think(game, random));
            play(game, Ticks(1), {inputs.back()});
        }
        return inputs;
    }

    /// In how many of twenty seeds the scene turns out as `succeeds` asks.
    template <typename Prepare, typename Check>
    static int successes(const std::vector<KurveStart> &starts, Ticks time, Prepare prepare,
                         Check succeeds, Player grade = Player::Hard)
    {
        int count = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            kurve::Position position = kurveRound(duel(seed), starts);
            prepare(position.round);
            Kurve game(duel(seed), position);
            drive(game, grade, time, seed);
            count += game.round().curves[0].alive && succeeds(game.round()) ? 1 : 0;
        }

        return count;
    }

    static constexpr KurveStart farAway{{10, 490}, 0};

private Q_SLOTS:
    static void hardLeavesAPocketThroughItsOnlyGap()
    {
        const auto pocket = [](kurve::Round &round) {
            drawBarrier(round, 1, {0, 170}, {200, 170});
            drawBarrier(round, 1, {200, 170}, {200, 100});
            drawBarrier(round, 1, {200, 70}, {200, 0});
        };
        const auto isOutside = [](const kurve::Round &round) {
            const Vec2 head = round.curves[0].head.position;
            return head.x > 200 || head.y > 170;
        };
        QVERIFY(successes({{{40, 120}, -20}, farAway}, 7s, pocket, isOutside) >= 16);
    }

    static void hardTurnsTowardsTheLargerSpace()
    {
        const auto fork = [](kurve::Round &round) {
            drawBarrier(round, 1, {0, 130}, {100, 130});
            drawBarrier(round, 1, {190, 0}, {190, 260});
        };
        const auto wentDown = [](const kurve::Round &round) {
            return round.curves[0].head.position.y > 150;
        };
        QVERIFY(successes({{{90, 110}, 10}, farAway}, 3s, fork, wentDown) >= 16);
    }

    static void hardGoesForAPickup()
    {
        const auto lure = [](kurve::Round &round) {
            round.pickups = {{kurve::PowerUp::Fat, {400, 170}}};
        };
        const auto collected = [](const kurve::Round &round) { return round.pickups.empty(); };
        QVERIFY(successes({{{280, 250}}, farAway}, 4s, lure, collected) >= 16);
    }

    static void hardCutsOffAnOpponentThatItLeads()
    {
        // Left alone, the opponent would go straight for seven seconds.
        const auto crashed = [](const kurve::Round &round) { return !round.curves[1].alive; };
        const auto cutOffs = [&crashed](Player grade) {
            int count = 0;
            for (const auto &[own, other] : {std::pair(170.0, 110.0), {310, 250}, {340, 400}})
                count += successes(
                    {{{190, own}}, {{40, other}}}, 5s, [](kurve::Round &) {}, crashed, grade);
            return count;
        };
        // Mere wandering gets in the way now and then.
        QVERIFY(cutOffs(Player::Normal) <= 30);
        QVERIFY(cutOffs(Player::Hard) >= 50);
    }

    static void noGradeAnswersFasterThanAPersonCould()
    {
        for (const Player grade : {Player::Easy, Player::Normal, Player::Hard}) {
            Kurve game(duel(1), kurveRound(duel(1), {{{100, 40}, -90}, farAway}));
            const std::vector<Input> inputs = drive(game, grade, Frames(6), 1);
            QVERIFY(
                std::ranges::none_of(inputs, [](const Input &input) { return input.held.any(); }));
        }
    }

    static void noGradeJittersOrCircles()
    {
        for (const Player grade : {Player::Easy, Player::Normal, Player::Hard}) {
            Kurve game(duel(1), kurveRound(duel(1), {{{300, 200}}, farAway}));
            const std::vector<Input> inputs = drive(game, grade, 7s, 1);
            int presses = 0;
            int held = 0;
            for (std::size_t tick = 1; tick < inputs.size(); ++tick) {
                presses += inputs[tick].pressedSince(inputs[tick - 1]).any() ? 1 : 0;
                held += inputs[tick].held.any() ? 1 : 0;
            }
            QVERIFY(presses > 0 && presses <= 7 * 3);
            QVERIFY(held < 0.6 * static_cast<double>(inputs.size()));
        }
    }
};

ARCADE_SUITE(KurveBotTest)

} // namespace arcade::test

#include "kurve_bot_test.moc"
