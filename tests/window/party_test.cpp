#include "core/kurve/kurve.h"
#include "tests/support/arcade.h"
#include "tests/support/suite.h"

#include <QComboBox>

using namespace Qt::StringLiterals;

namespace arcade::test {

using namespace std::chrono_literals;

/// Several people at one keyboard and mouse.
class PartyTest : public QObject
{
    Q_OBJECT

    static double headingOf(const Arcade &arcade, int seat)
    {
        return arcade.match().game<kurve::Kurve>().round().curves[seat].heading.degrees;
    }

private Q_SLOTS:
    static void aLeftKeyJoinsWithItsOwnColourAndKeys()
    {
        Arcade arcade;
        Arcade::type(Qt::Key_R);
        Arcade::type(Qt::Key_1);
        Arcade::type(Qt::Key_T);
        arcade.click(u"removeSeat"_s);
        arcade.relaunch();
        Arcade::type(Qt::Key_Return);
        const Setup &setup = arcade.match().setup();
        QCOMPARE(setup.seats, (std::vector<Seat>{
                                  {.slot = 1}, {.player = Player::Easy, .slot = 2}, {.slot = 5}}));

        arcade.waitForPlay();
        const std::array before{headingOf(arcade, 0), headingOf(arcade, 2)};
        Arcade::hold(Qt::Key_T);
        arcade.wait(100ms);
        QCOMPARE(headingOf(arcade, 0), before[0]);
        QVERIFY(headingOf(arcade, 2) > before[1]);
    }

    static void aGroupStaysTogetherWhenTheModeChanges()
    {
        const Arcade arcade;
        arcade.click(u"removeSeat"_s);
        Arcade::type(Qt::Key_X);
        Arcade::type(Qt::Key_K);
        arcade.click(u"party"_s);
        arcade.click(u"play"_s);
        QCOMPARE(arcade.match().setup().mode, std::string("party"));
        QCOMPARE(arcade.match().setup().peopleCount(), 2);
    }

    static void mouseButtonsSteer()
    {
        Arcade arcade(u"--game kurve --seats human,human@8"_s);
        arcade.waitForPlay();
        for (const auto &[button, direction] :
             {std::pair(Qt::LeftButton, -1), {Qt::RightButton, 1}}) {
            const double before = headingOf(arcade, 1);
            QTest::mousePress(&arcade.canvas(), button);
            arcade.wait(100ms);
            QTest::mouseRelease(&arcade.canvas(), button);
            QVERIFY((headingOf(arcade, 1) - before) * direction > 20);
        }
    }

    static void aSeatCanChangeItsTeam()
    {
        const Arcade arcade;
        arcade.click(u"teams"_s);
        arcade.find<QComboBox>(u"team"_s).setFocus();
        Arcade::type(Qt::Key_Down);
        arcade.click(u"play"_s);
        QCOMPARE(arcade.match().game<kurve::Kurve>().rules().teams, (std::vector{1, 1, 0, 1}));
    }
};

ARCADE_SUITE(PartyTest)

} // namespace arcade::test

#include "party_test.moc"
