#include "app/devices/sdl/subsystem.h"
#include "app/input/gamepads.h"
#include "core/blocks/blocks.h"
#include "core/tennis/tennis.h"
#include "tests/support/arcade.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QDialog>

using namespace Qt::StringLiterals;

namespace arcade::test {

using namespace std::chrono_literals;

class GamepadTest : public QObject
{
    Q_OBJECT

    using State = Controller::State;

    /// One of SDL's virtual pads. They all have the same name and GUID.
    class Pad
    {
    public:
        explicit Pad(const Arcade &arcade) : m_gamepads(arcade.find<Gamepads>())
        {
            deliver();
            m_joystick = SDL_JoystickOpen(
                SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0));
            deliver();
        }
        ~Pad()
        {
            for (int index = 0; index < SDL_NumJoysticks(); ++index) {
                if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(m_joystick))
                    SDL_JoystickDetachVirtual(index);
            }
            SDL_JoystickClose(m_joystick);
            deliver();
        }

        void set(SDL_GameControllerButton button, bool isDown) const
        {
            SDL_JoystickSetVirtualButton(m_joystick, button, isDown ? 1 : 0);
            deliver();
        }
        void tap(SDL_GameControllerButton button) const
        {
            set(button, true);
            set(button, false);
        }
        void tilt(SDL_GameControllerAxis axis, double share) const
        {
            SDL_JoystickSetVirtualAxis(m_joystick, axis, static_cast<Sint16>(share * 32767));
            deliver();
        }

    private:
        void deliver() const
        {
            m_gamepads.poll();
            Arcade::settle();
        }

        Gamepads &m_gamepads;
        SDL_Joystick *m_joystick = nullptr;
    };

    static constexpr auto a = SDL_CONTROLLER_BUTTON_A;
    static constexpr auto start = SDL_CONTROLLER_BUTTON_START;
    static constexpr auto left = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
    static constexpr auto right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    static constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;

    /// What each seat steers: -1, 0 or 1.
    static std::vector<int> steering(Arcade &arcade)
    {
        arcade.wait(50ms);
        std::vector<int> directions;
        for (const Input &input : arcade.match().played())
            directions.push_back(qRound(input.push().x));
        return directions;
    }

private Q_SLOTS:
    static void aPadSteersEveryGameByButtonsAndByStick_data() { addGameRows(); }
    static void aPadSteersEveryGameByButtonsAndByStick()
    {
        Arcade arcade(u"--game "_s + gameOfRow().id());
        const Pad pad(arcade);
        arcade.waitForPlay();
        pad.set(left, true);
        QCOMPARE(steering(arcade).front(), -1);
        pad.set(left, false);
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
        QCOMPARE(steering(arcade).front(), 1);
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.1);
        QCOMPARE(steering(arcade).front(), 0);
    }

    static void aHalfTiltedStickMovesTheRacketSlowly()
    {
        Arcade arcade(u"--game tennis"_s);
        const Pad pad(arcade);
        arcade.waitForPlay();
        const auto speedAt = [&](double tilt) {
            pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, tilt);
            arcade.wait(50ms);
            return arcade.match().game<tennis::Tennis>().position().rackets[0].body.motion().y;
        };
        const double slow = speedAt(0.5);
        QVERIFY(slow > 0 && speedAt(1) > 2 * slow);
    }

    static void identicalPadsJoinAndSteerApartAndALostOneComesBackToItsSeat()
    {
        Arcade arcade;
        const Pad first(arcade);
        auto second = std::make_unique<Pad>(arcade);
        first.tap(a);
        second->tap(a);
        first.tap(start);
        QCOMPARE(arcade.match().setup().peopleCount(), 2);
        arcade.waitForPlay();
        first.set(right, true);
        second->set(left, true);
        QCOMPARE(std::pair(steering(arcade).front(), steering(arcade).back()), std::pair(1, -1));

        second.reset();
        QCOMPARE(arcade.state(), State::Paused);
        second = std::make_unique<Pad>(arcade);
        second->tap(start);
        arcade.waitForPlay();
        QCOMPARE(steering(arcade).back(), 0);
        second->set(right, true);
        QCOMPARE(std::pair(steering(arcade).front(), steering(arcade).back()), std::pair(0, 1));
    }

    static void theLauncherAndTheOverlaysWorkFromTheSofa()
    {
        Arcade arcade;
        const Pad pad(arcade);
        for (const auto button : {a, right, down, right, a})
            pad.tap(button);
        QCOMPARE(arcade.match().setup().mode, std::string("sprint"));
        for (const auto button : {start, down, down, a})
            pad.tap(button);
        QCOMPARE(arcade.state(), State::Idle);

        pad.tap(start);
        for (int frame = 0; frame < 200; ++frame) {
            pad.tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
            pad.tap(a);
            arcade.wait(100ms);
        }
        QCOMPARE(arcade.state(), State::Finished);
        arcade.wait(1s);
        pad.tap(a);
        QCOMPARE(arcade.state(), State::Playing);
    }

    static void aPadIsIgnoredWhileAnotherWindowIsActive()
    {
        const Arcade arcade(u"--game tennis"_s);
        const Pad pad(arcade);
        QWindow other;
        other.show();
        other.requestActivate();
        QTRY_COMPARE(arcade.state(), State::Paused);
        pad.tap(start);
        QCOMPARE(arcade.state(), State::Paused);
    }

    static void aButtonCanBeRebound()
    {
        Arcade arcade(u"--game blocks"_s);
        arcade.trigger(u"keysAction"_s);
        auto &cap = arcade.find<QAbstractButton>(u"pad_hold/0"_s);
        cap.setFocus();
        cap.click();
        Pad(arcade).tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
        arcade.find<QDialog>().accept();

        arcade.relaunch(u"--game blocks"_s);
        const Pad pad(arcade);
        arcade.wait(2s);
        pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
        arcade.wait(50ms);
        QVERIFY(arcade.match().game<blocks::Blocks>().position().held);
    }
};

ARCADE_SUITE(GamepadTest)

} // namespace arcade::test

#include "gamepad_test.moc"
