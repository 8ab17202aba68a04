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
        static const GameInfo info{"notepad", {{"plain"}, {"still"}}, {}};
        return info;
    }

    explicit Notepad(const Setup &setup) : stillFor(setup.mode == "still" ? 1s : 0s) {}

    void step(std::span<const Input> now, Events & /*events*/) { inputs.push_back(now.front()); }
    Status status() const
    {
        return {.scores = {0},
                .finished = !inputs.empty() && inputs.back().held.has(Button::Proceed),
                .stillFor = stillFor};
    }
    static Vec2 fieldSize() { return {1, 1}; }
    static bool isConsistent() { return true; }
    bool operator==(const Notepad &) const = default;

    Ticks stillFor;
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
        explicit Bench(std::string_view mode = "plain")
        {
            controller.start(Match::start<Notepad, Idler>(
                Notepad::info().defaultSetup(*Notepad::info().findMode(mode))));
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

    /// One second into a game in which nothing happens by itself.
    struct Resting : Bench
    {
        Resting() : Bench("still")
        {
            controller.skipCountIn();
            pass(1s, 60);
        }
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

    static void aRestLosesNoTimeHoweverItEnds()
    {
        Resting bench;
        bench.pass(250ms);
        QCOMPARE(bench.ticks(), 150);
        bench.now += 200ms;
        bench.controller.pause();
        QCOMPARE(bench.ticks(), 174);

        Resting pressed;
        pressed.now += 200ms;
        pressed.controller.setHeld(0, {Button::Left});
        QCOMPARE(pressed.ticks(), 145);
        QCOMPARE(std::ranges::count(pressed.held(), Buttons{Button::Left}), 1);
    }

    static void aHiccupAfterARestIsNotRushedThrough()
    {
        Resting bench;
        bench.pass(900ms);
        QVERIFY(bench.ticks() <= 120 + 42);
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
