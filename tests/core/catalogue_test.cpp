#include "tests/support/mashing.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace arcade::test {

using namespace std::chrono_literals;

/// What holds for every mode of every game, whatever it is.
class CatalogueTest : public QObject
{
    Q_OBJECT

    /// Any valid setup of the row's mode.
    static Setup drawSetup()
    {
        const GameInfo &game = gameOfRow().info();
        const ModeInfo &mode = modeOfRow();
        Setup setup = game.defaultSetup(mode);
        setup.seed = *rc::gen::arbitrary<std::uint64_t>();
        for (const OptionSpec &spec : game.options)
            setup.options[spec.key] = *rc::gen::elementOf(spec.values);
        setup.seats.resize(
            *rc::gen::resize(100, rc::gen::inRange(mode.minSeats, mode.maxSeats + 1)));
        for (Seat &seat : setup.seats)
            seat.player =
                *rc::gen::element(Player::Human, Player::Human, Player::Easy, Player::Hard);
        return setup;
    }

private Q_SLOTS:
    static void equalSeedAndInputsGiveEqualState_data() { addModeRows(); }
    static void equalSeedAndInputsGiveEqualState()
    {
        QVERIFY(rc::check([](std::uint64_t inputSeed) {
            Setup setup = drawSetup();
            Match one = gameOfRow().start(setup);
            Match other = gameOfRow().start(setup);
            mash(one, inputSeed, 10s);
            RC_ASSERT(!(one == other));
            mash(other, inputSeed, 10s);
            RC_ASSERT(one == other);
        }));
    }

    static void aCopyRunsOnLikeItsOriginal_data() { addModeRows(); }
    static void aCopyRunsOnLikeItsOriginal()
    {
        QVERIFY(rc::check([](std::uint64_t inputSeed) {
            Match original = gameOfRow().start(drawSetup());
            mash(original, inputSeed, 4s);
            Match copy = original;
            mash(original, inputSeed + 1, 6s);
            mash(copy, inputSeed + 1, 6s);
            RC_ASSERT(copy == original);
        }));
    }

    static void randomInputsKeepTheInvariants_data() { addModeRows(); }
    static void randomInputsKeepTheInvariants()
    {
        QVERIFY(rc::check([](std::uint64_t inputSeed) {
            Match match = gameOfRow().start(drawSetup());
            RC_ASSERT(mash(match, inputSeed, 40s));
            RC_ASSERT(match.status().scores.size() == match.setup().seats.size());
            RC_ASSERT(match.status().finished || match.status().winners.empty());
        }));
    }

    static void theDefaultsAreValid_data() { addModeRows(); }
    static void theDefaultsAreValid()
    {
        const Setup setup = gameOfRow().info().defaultSetup(modeOfRow());
        QVERIFY(modeOfRow().admits(setup.seats));
        QCOMPARE(setup.peopleCount(), 1);
        QVERIFY(arePlayable(gameOfRow().controls()));
        for (const OptionSpec &spec : gameOfRow().info().options)
            QCOMPARE(spec.parse(spec.format(spec.defaultValue)), spec.defaultValue);
    }
};

ARCADE_SUITE(CatalogueTest)

} // namespace arcade::test

#include "catalogue_test.moc"
