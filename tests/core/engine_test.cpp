#include "core/engine/angle.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <numbers>
#include <set>

namespace arcade::test {

class EngineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    static void directionsAgreeWithTheLibrary()
    {
        for (int step = -3000; step <= 3000; ++step) {
            const Angle angle{step * 0.37};
            const double radians = angle.degrees * std::numbers::pi / 180;
            QVERIFY(near(angle.direction().x, std::cos(radians), 1e-9));
            QVERIFY(near(angle.direction().y, std::sin(radians), 1e-9));
        }
    }

    static void chanceFollowsTheStandardsPublishedValue()
    {
        // The 10,000th number of std::mt19937_64 with its default seed is 9981545732273789042.
        Random random(5489);
        for (int draw = 1; draw < 10'000; ++draw)
            random.sign();
        QCOMPARE(random.between(0, 999'999), 789'042);
    }

    static void rangesIncludeBothEnds()
    {
        Random random(1);
        std::set<int> seen;
        for (int draw = 0; draw < 200; ++draw)
            seen.insert(random.between(-2, 2));
        QCOMPARE(seen, (std::set{-2, -1, 0, 1, 2}));
    }

    static void shufflingReachesEveryOrder()
    {
        Random random(1);
        std::set<std::vector<int>> orders;
        for (int draw = 0; draw < 200; ++draw) {
            std::vector items{1, 2, 3};
            random.shuffle(items);
            orders.insert(items);
        }
        QCOMPARE(orders.size(), 6U);
    }

    static void anOptionTakesOnlyItsOwnValues()
    {
        const OptionSpec width = OptionSpec::range("width", 5, 15, 5, 5);
        QCOMPARE(width.parse("10"), 10);
        for (const char *text : {"7", "20", "", "ten", "10x", "true"})
            QVERIFY(!width.parse(text));

        const OptionSpec grid = OptionSpec::toggle("grid", false);
        for (const char *text : {"on", "true", "1"})
            QCOMPARE(grid.parse(text), 1);
        for (const char *text : {"off", "false", "0"})
            QCOMPARE(grid.parse(text), 0);
        QVERIFY(!grid.parse("banana"));
    }
};

ARCADE_SUITE(EngineTest)

} // namespace arcade::test

#include "engine_test.moc"
