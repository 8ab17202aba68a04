#include "core/physics/sweep.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

namespace arcade::test {

class SweepTest : public QObject
{
    Q_OBJECT

    static constexpr Rect court{{0, 0}, {1000, 1000}};

    static std::vector<Contact> bounce(Ball &ball, const std::vector<Obstacle> &obstacles)
    {
        std::vector<Contact> contacts;
        sweep(ball, court, obstacles, [&](const Contact &contact) {
            contacts.push_back(contact);
            ball.reflect(contact.normal);
        });
        return contacts;
    }

private Q_SLOTS:
    static void nothingTunnelsThroughAHairAtAnySpeed()
    {
        const Obstacle hair{{{500, 0}, {500.001, 1000}}};
        for (const double speed : {100.0, 5000.0, 40'000.0, 300'000.0}) {
            for (int offset = 0; offset < 50; ++offset) {
                Ball ball{{{300 + offset * 1.37, 500}}, {speed, speed / 3}, 1};
                for (int tick = 0; tick < 300; ++tick) {
                    bounce(ball, {hair});
                    QVERIFY(ball.body.position.x < 500 && ball.isInside(court));
                }
            }
        }
    }

    static void aWallAndARacketCanBeHitInOneTick()
    {
        Ball ball{{{480, 8}}, Vec2{30, -20} * ticksPerSecond, 5};
        const auto contacts = bounce(ball, {{{{500, 0}, {510, 100}}, {}, Vec2{-1, 0}}});
        QCOMPARE(contacts.size(), 2U);
        QVERIFY(!contacts[0].obstacle && contacts[1].obstacle);
        QVERIFY(near(ball.body.position.x, 480) && near(ball.body.position.y, 22));
    }

    static void aRacketSteppingForwardCannotSkipTheBall()
    {
        Ball ball{{{500, 500}}, {-60, 0}, 5};
        const Obstacle lunge{{{400, 450}, {401, 550}}, {200, 0}, Vec2{1, 0}};
        QCOMPARE(bounce(ball, {lunge}).size(), 1U);
        QVERIFY(ball.velocity.x > 0);
    }

    static void aRacketLetsTheBallThroughFromBehind()
    {
        Ball ball{{{380, 500}}, Vec2{60, 0} * ticksPerSecond, 5};
        QVERIFY(bounce(ball, {{{{400, 450}, {420, 550}}, {}, Vec2{1, 0}}}).empty());
    }

    static void aBallIsRoundAtCorners()
    {
        const Obstacle box{{{500, 500}, {600, 600}}};
        // Its bounding square would clip the corner on this path.
        Ball passing{{{472, 512}}, Vec2{40, -40} * ticksPerSecond, 10};
        QVERIFY(bounce(passing, {box}).empty());

        Ball headOn{{{480, 480}}, Vec2{20, 20} * ticksPerSecond, 10};
        const auto contacts = bounce(headOn, {box});
        QCOMPARE(contacts.size(), 1U);
        QVERIFY(near(contacts[0].normal.x, -std::sqrt(0.5)));
    }
};

ARCADE_SUITE(SweepTest)

} // namespace arcade::test

#include "sweep_test.moc"
