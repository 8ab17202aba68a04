#include "app/play/controller.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace arcade::test {

using namespace std::chrono_literals;

/// A game that notes its inputs, and ends when Proceed is pressed.
struct Notepad
{
    static const GameInfo &info()
    {
        static const GameInfo info{"notepad", {{"plain"}}, {}};
        return info;
    }

    explicit Notepad(const Setup & /*setup*/) {}

    void step(std::span<const Input> now, Events & /*events*/) { inputs.push_back(now.front()); }
    Status status() const
    {
        return {.scores = {0},
                .finished = !inputs.empty() && inputs.back().held.has(Button::Proceed)};
    }
    static Vec2 fieldSize() { return {1, 1}; }
    static bool isConsistent() { return true; }
    bool operator==(const Notepad &) const = default;

    std::vector<Input> inputs;
};

struct Idler
{
    Idler(int /*seat*/, Player /*grade*/) {}
    static Input think(const Notepad & /*game*/, Random & /*random*/) { return {}; }
    bool operator==(const Idler &) const = default;
};

class ControllerTest : public QObject
{
    Q_OBJECT

    using State = Controller::State;

    struct Bench
    {
        Bench()
        {
            controller.start(Match::start<Notepad, Idler>(
                Notepad::info().defaultSetup(Notepad::info().modes[0])));
        }

        void pass(std::chrono::nanoseconds time, int frames = 1)
        {
            const std::chrono::nanoseconds start = now;
            for (int frame = 1; frame <= frames; ++frame) {
                now = start + time * frame / frames;
                controller.wake();
            }
        }

        int ticks() const { return controller.match().elapsed().count(); }
        std::vector<Buttons> held() const
        {
            std::vector<Buttons> all;
            for (const Input &input : controller.match().game<Notepad>().inputs)
                all.push_back(input.held);
            return all;
        }

        std::chrono::nanoseconds now = 5h;
        Controller controller{[this] { return now; }};
    };

    struct Playing : Bench
    {
        Playing() { controller.skipCountIn(); }
    };

private Q_SLOTS:
    static void aMatchStartsAfterCountingThreeTwoOne()
    {
        Bench bench;
        for (const int count : {3, 2, 1}) {
            QCOMPARE(bench.controller.frame().count, count);
            QCOMPARE(bench.ticks(), 0);
            bench.pass(667ms, 40);
        }
        QCOMPARE(bench.controller.state(), State::Playing);
    }

    static void theRefreshRateChangesNothing()
    {
        Playing reference;
        reference.pass(10s, 600);
        QCOMPARE(reference.ticks(), 1200);
        for (const int rate : {30, 144, 240}) {
            Playing bench;
            bench.pass(10s, 10 * rate);
            QVERIFY(bench.controller.match() == reference.controller.match());
        }
    }

    static void theRemainderBlendsThePicture()
    {
        Playing bench;
        bench.pass(12500us);
        QCOMPARE(bench.ticks(), 1);
        QCOMPARE(bench.controller.frame().blend, 0.5);
    }

    static void aPressRunsATickAndPaintsAtOnce()
    {
        Playing bench;
        const QSignalSpy frames(&bench.controller, &Controller::frameReady);
        bench.controller.setHeld(0, {Button::Left});
        QCOMPARE(bench.held(), std::vector{Buttons{Button::Left}});
        QCOMPARE(frames.count(), 1);
        QCOMPARE(bench.controller.frame().steeredBlend, 1);
    }

    static void mashingBorrowsAtMostOneTick()
    {
        Playing bench;
        for (int press = 0; press < 500; ++press) {
            bench.controller.setHeld(0, {Button::Left});
            bench.controller.setHeld(0, {});
            bench.now += 2ms;
        }
        bench.controller.wake();
        QVERIFY(bench.ticks() == 120 || bench.ticks() == 121);
    }

    static void tapsWithinOneTickAllArriveInOrder()
    {
        Playing bench;
        for (const Button button : {Button::Fire, Button::Right, Button::Right}) {
            bench.controller.setHeld(0, {button});
            bench.controller.setHeld(0, {});
        }
        bench.pass(42ms);
        QCOMPARE(bench.held(),
                 (std::vector<Buttons>{{Button::Fire}, {Button::Right}, {}, {Button::Right}, {}}));
    }

    static void aClickKeepsThePlaceWhereItWasMade()
    {
        Playing bench;
        bench.controller.setHeld(0, {Button::Left});
        bench.controller.setPointer(0, {1, 1});
        bench.controller.setHeld(0, {Button::Fire});
        bench.controller.setPointer(0, {9, 9});
        bench.pass(25ms);
        const std::vector<Input> &inputs = bench.controller.match().game<Notepad>().inputs;
        QCOMPARE(inputs[1], (Input{{Button::Fire}, {1, 1}}));
        QCOMPARE(inputs[2].pointer, (Point{9, 9}));
    }

    static void aHiccupIsCappedAndASuspendPauses()
    {
        Playing bench;
        bench.pass(600ms);
        QCOMPARE(bench.ticks(), 12);
        bench.pass(1h);
        QCOMPARE(bench.ticks(), 12);
        QCOMPARE(bench.controller.state(), State::Paused);
    }

    static void aPauseStopsTheTimerAndResumingCountsIn()
    {
        Playing bench;
        bench.controller.pause();
        QVERIFY(!bench.controller.isTimerRunning());
        bench.pass(1min);
        bench.controller.resume();
        bench.controller.setHeld(0, {Button::Fire});
        bench.controller.setHeld(0, {Button::Left});
        bench.pass(1200ms, 72);
        QCOMPARE(bench.ticks(), 0);
        bench.pass(9ms);
        QCOMPARE(bench.held(), std::vector{Buttons{Button::Left}});
    }

    static void theEndIsAnnouncedOnceAndStopsTheTimer()
    {
        Playing bench;
        const QSignalSpy finishes(&bench.controller, &Controller::matchFinished);
        bench.controller.setHeld(0, {Button::Proceed});
        bench.controller.pause();
        bench.pass(2s, 120);
        QCOMPARE(finishes.count(), 1);
        QCOMPARE(bench.controller.state(), State::Finished);
        QVERIFY(!bench.controller.isTimerRunning());
    }
};

ARCADE_SUITE(ControllerTest)

} // namespace arcade::test

#include "controller_test.moc"
