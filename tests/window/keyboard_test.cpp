#include "core/blocks/blocks.h"
#include "core/kurve/kurve.h"
#include "tests/support/arcade.h"
#include "tests/support/suite.h"
#include "ui/dialogs/key_button.h"

#include <QApplication>
#include <QDialog>
#include <QMenuBar>

using namespace Qt::StringLiterals;

namespace arcade::test {

using namespace std::chrono_literals;

class KeyboardTest : public QObject
{
    Q_OBJECT

    static constexpr quint32 placeOfA = 38;
    static constexpr quint32 leftShift = 50;
    static constexpr quint32 rightShift = 62;
    static constexpr quint32 leftControl = 37;
    static constexpr int cyrillicEf = 0x424;

    struct Duel : Arcade
    {
        Duel() : Arcade(u"--game kurve --mode classic --seats human,human"_s) { waitForPlay(); }

        /// Which way each of the two curves turns during the next moment.
        std::pair<int, int> turning()
        {
            const auto heading = [this](int seat) {
                return match().game<kurve::Kurve>().round().curves[seat].heading.degrees;
            };
            wait(25ms);
            const std::array before{heading(0), heading(1)};
            wait(25ms);
            const auto turn = [&](int seat) {
                return heading(seat) == before[seat] ? 0 : signOf(heading(seat) - before[seat]);
            };
            return {turn(0), turn(1)};
        }

        void resume()
        {
            activate();
            click(u"resume"_s);
            waitForPlay();
        }

        void rebind(const QString &control, quint32 scanCode, int key)
        {
            trigger(u"keysAction"_s);
            click(control + u"/0"_s);
            sendKey(QEvent::KeyPress, scanCode, key);
            find<QDialog>().accept();
            resume();
        }
    };

private Q_SLOTS:
    static void aKeyReleasedInAnotherWindowDoesNotStick()
    {
        Duel duel;
        Arcade::hold(Qt::Key_Left);
        QCOMPARE(duel.turning(), std::pair(-1, 0));
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        QCOMPARE(duel.state(), Controller::State::Paused);
        duel.resume();
        QCOMPARE(duel.turning(), std::pair(0, 0));
    }

    static void aKeySteersInAnyLayout()
    {
        ARCADE_ONLY_ON_LINUX;
        for (const auto &[bound, pressed] :
             {std::pair<int, int>(Qt::Key_A, cyrillicEf), {cyrillicEf, Qt::Key_A}}) {
            Duel duel;
            duel.rebind(u"right2"_s, placeOfA, bound);
            Arcade::sendKey(QEvent::KeyPress, placeOfA, pressed);
            QCOMPARE(duel.turning(), std::pair(0, 1));
        }
    }

    static void shortcutsWorkUnderARussianLayout()
    {
        ARCADE_ONLY_ON_LINUX;
        constexpr quint32 placeOfN = 57;
        constexpr int cyrillicTe = 0x422;
        Duel duel;
        QKeyEvent press(QEvent::KeyPress, cyrillicTe, Qt::ControlModifier, placeOfN, 0, 0);
        QApplication::sendEvent(QApplication::focusWidget(), &press);
        QCOMPARE(duel.match().elapsed(), Ticks::zero());
    }

    static void eachShiftSteersItsOwnPlayer()
    {
        ARCADE_ONLY_ON_LINUX;
        Duel duel;
        duel.rebind(u"left1"_s, leftShift, Qt::Key_Shift);
        duel.rebind(u"left2"_s, rightShift, Qt::Key_Shift);
        Arcade::sendKey(QEvent::KeyPress, leftShift, Qt::Key_Shift);
        Arcade::sendKey(QEvent::KeyPress, rightShift, Qt::Key_Shift);
        QCOMPARE(duel.turning(), std::pair(-1, -1));
        Arcade::sendKey(QEvent::KeyRelease, leftShift, Qt::Key_Shift);
        QCOMPARE(duel.turning(), std::pair(0, -1));
    }

    static void oneSeatsCtrlAndAnothersQDoNotQuit()
    {
        Duel duel;
        duel.rebind(u"left1"_s, leftControl, Qt::Key_Control);
        Arcade::sendKey(QEvent::KeyPress, leftControl, Qt::Key_Control);
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(duel.window().isVisible());
        QCOMPARE(duel.turning(), std::pair(-1, 1));
    }

    static void altOpensNoMenuDuringPlay()
    {
        Duel duel;
        Arcade::hold(Qt::Key_Right);
        Arcade::type(Qt::Key_Alt);
        for (int letter = Qt::Key_A; letter <= Qt::Key_Z; ++letter) {
            if (letter != Qt::Key_P)
                Arcade::type(static_cast<Qt::Key>(letter), Qt::AltModifier);
        }
        QVERIFY(!QApplication::activePopupWidget());
        QCOMPARE(duel.turning(), std::pair(1, 0));
    }

    static void theKeysComeBackAfterAMenu()
    {
        Duel duel;
        QMenuBar *bar = duel.window().menuBar();
        QTest::mouseClick(bar, Qt::LeftButton, {},
                          bar->actionGeometry(bar->actions().first()).center());
        QVERIFY(QApplication::activePopupWidget());
        duel.clickField({350, 690});
        Arcade::settle();
        QVERIFY(!QApplication::activePopupWidget());
        // The offscreen platform, unlike a desktop, activated the menu's own window.
        duel.activate();
        Arcade::type(Qt::Key_P);
        duel.waitForPlay();
        Arcade::hold(Qt::Key_Q);
        QCOMPARE(duel.turning(), std::pair(0, 1));
    }

    static void aPersonAloneMayUseAnySeatsKeys()
    {
        Duel duel;
        duel.relaunch(u"--game kurve --mode classic --seats human,easy"_s);
        duel.waitForPlay();
        Arcade::hold(Qt::Key_Q);
        QCOMPARE(duel.turning().first, 1);
    }

    static void anUnflaggedAutoRepeatDropsNoSecondPiece()
    {
        constexpr quint32 space = 65;
        Arcade arcade(u"--game blocks --mode classic"_s);
        arcade.waitForPlay();
        const auto locked = [&arcade] {
            return arcade.match().game<blocks::Blocks>().position().tally.pieces;
        };
        Arcade::sendKey(QEvent::KeyPress, space, Qt::Key_Space, 1000);
        QCOMPARE(locked(), 1);
        Arcade::sendKey(QEvent::KeyRelease, space, Qt::Key_Space, 1500);
        arcade.wait(20ms);
        Arcade::sendKey(QEvent::KeyPress, space, Qt::Key_Space, 1500);
        arcade.wait(50ms);
        QCOMPARE(locked(), 1);

        Arcade::sendKey(QEvent::KeyRelease, space, Qt::Key_Space, 1600);
        Arcade::sendKey(QEvent::KeyPress, space, Qt::Key_Space, 1700);
        arcade.wait(50ms);
        QCOMPARE(locked(), 2);
    }
};

ARCADE_SUITE(KeyboardTest)

} // namespace arcade::test

#include "keyboard_test.moc"
