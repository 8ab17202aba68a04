#include "tests/support/arcade.h"
#include "tests/support/images.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"
#include "ui/canvas/effect_shapes.h"
#include "ui/canvas/image.h"
#include "ui/canvas/label.h"
#include "ui/canvas/mark.h"
#include "ui/dialogs/keyboard_check.h"
#include "ui/widgets/style.h"

#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QListWidget>

using namespace Qt::StringLiterals;

namespace arcade::test {

using namespace std::chrono_literals;

/// Themes, marks, calm, and names for screen readers.
class AccessTest : public QObject
{
    Q_OBJECT

    static double contrastOf(const QColor &one, const QColor &other)
    {
        const auto luminance = [](const QColor &colour) {
            const auto linear = [](double value) { return std::pow((value + 0.055) / 1.055, 2.4); };
            return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
                   + 0.0722 * linear(colour.blueF());
        };
        return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
    }

    static QStringList namelessIn(const QWidget &window)
    {
        QStringList nameless;
        for (QWidget *widget : window.findChildren<QWidget *>()) {
            const bool isPart = widget->parentWidget()->inherits("QAbstractSpinBox")
                                || widget->parentWidget()->inherits("QAbstractItemView")
                                || widget->window() != &window;
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart
                && widget->focusProxy() == nullptr
                && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless << QLatin1String(widget->metaObject()->className()) + u' '
                                + widget->objectName();
        }
        return nameless;
    }

private Q_SLOTS:
    static void cleanup() { applyTheme({}); }

    static void textAndSeatsStandOutInEveryTheme()
    {
        for (const auto &[look, least] :
             {std::pair(Theme(), 4.5), {Theme::light(), 4.3}, {Theme::highContrast(), 7}}) {
            for (const QColor &ground : {look.window, look.panel, look.field}) {
                for (const QColor &ink :
                     {look.text, look.muted, look.good, look.bad, look.accent, look.highlight})
                    QVERIFY2(contrastOf(ink, ground) >= least, qPrintable(ink.name()));
            }
            for (const QColor &seat : look.seats)
                QVERIFY2(contrastOf(seat, look.field) >= 3, qPrintable(seat.name()));
        }
    }

    static void aThemeIsTriedAtOnceAndKeptOnlyIfAccepted()
    {
        Arcade arcade(u"--game kurve"_s);
        arcade.wait(4s);
        const auto isLight = [&arcade] {
            return arcade.canvas().grab().toImage().pixelColor(300, 300).lightness() > 128;
        };
        for (const bool accepts : {false, true}) {
            arcade.trigger(u"settingsAction"_s);
            arcade.find<QComboBox>(u"theme"_s).setCurrentIndex(1);
            QVERIFY(isLight());
            arcade.find<QDialog>().done(accepts ? QDialog::Accepted : QDialog::Rejected);
            Arcade::settle();
            QCOMPARE(isLight(), accepts);
        }
        applyTheme({});
        arcade.relaunch(u"--game kurve"_s);
        QVERIFY(isLight());
    }

    static void withMarksEightSeatsAndSevenPiecesDifferInOneGrey()
    {
        applyTheme({.hasMarks = true});
        for (int one = 0; one < 8; ++one) {
            for (int other = 0; other < one; ++other) {
                const auto seat = [](int index) { return imageOf(Mark{{}, 6, Qt::white, index}); };
                const auto tile = [](int index) {
                    return imageOf(Tile{{0, 0, 22, 22}, Qt::lightGray, index});
                };
                QVERIFY(pixelsThatDiffer(seat(one), seat(other)) > 50);
                QVERIFY(pixelsThatDiffer(tile(one), tile(other)) > 30);
            }
        }
    }

    static void reducedMotionLeavesOutSparksTrailsAndShakes()
    {
        for (const bool isCalm : {false, true}) {
            Arcade arcade(u"--game tennis --seats human,hard"_s);
            applyTheme({.isCalm = isCalm});
            std::array<bool, 3> seen{};
            for (int frame = 0; frame < 600; ++frame) {
                arcade.wait(50ms);
                const Scene &scene = arcade.canvas().scene();
                seen = {seen[0] || !scene.moving.shapes<Sparks>().isEmpty(),
                        seen[1] || !scene.moving.shapes<Afterimage>().isEmpty(),
                        seen[2] || !scene.shake.isNull()};
            }
            QCOMPARE(std::ranges::count(seen, true), isCalm ? 0 : 3);
        }
    }

    static void nothingFlashesMoreThanThreeTimesASecond()
    {
        Arcade arcade(u"--game blocks"_s);
        Stage &stage = arcade.canvas().stage();
        int flashes = 0;
        for (Ticks now = 10s; now < 13s; now += Frames(3)) {
            stage.react({{Event::Kind::Clear, {5, 5}, {10, 1}}}, now);
            const Scene scene = stage.compose({.match = arcade.match(), .now = now}, {800, 500}, 1);
            flashes += std::ranges::any_of(scene.moving.shapes<Box>(),
                                           [](const Box &box) {
                                               return box.radius == 0 && box.fill.alphaF() > 0.69;
                                           })
                           ? 1
                           : 0;
        }
        QCOMPARE(flashes, 9);
    }

    static void everythingThatTakesTheFocusHasAName()
    {
        const Arcade arcade;
        QCOMPARE(namelessIn(arcade.window()).join(u'|'), QString());
        for (const QString &action :
             {u"settingsAction"_s, u"resultsAction"_s, u"helpAction"_s, u"levelsAction"_s}) {
            arcade.trigger(action);
            QCOMPARE(namelessIn(arcade.find<QDialog>()).join(u'|'), QString());
            arcade.find<QDialog>().reject();
            Arcade::settle();
        }
    }

    static void theKeyboardCheckLightsExactlyTheKeysThatArrive()
    {
        ARCADE_ONLY_ON_LINUX;
        const Arcade arcade;
        arcade.trigger(u"settingsAction"_s);
        arcade.find<QListWidget>(u"pageList"_s).setCurrentRow(1);
        auto &check = arcade.find<KeyboardCheck>();
        check.setFocus();
        for (quint32 scanCode = 23; scanCode < 39; ++scanCode)
            Arcade::sendKey(QEvent::KeyPress, scanCode, scanCode == 23 ? Qt::Key_Tab : Qt::Key_A);
        QCOMPARE(check.litKeys().size(), 16);
        Arcade::sendKey(QEvent::KeyRelease, 24, Qt::Key_Q);
        QVERIFY(check.litKeys().size() == 15 && !check.litKeys().contains(Key("KeyQ")));
    }

    static void aNewcomerIsToldTheGoalAndThePointerHidesWhereItIsNotUsed_data() { addModeRows(); }
    static void aNewcomerIsToldTheGoalAndThePointerHidesWhereItIsNotUsed()
    {
        const Arcade arcade(argumentsOfRow());
        QCOMPARE(std::ranges::count(arcade.canvas().scene().moving.shapes<Label>(),
                                    gameOfRow().modeText(modeOfRow().id).tagline, &Label::text),
                 1);
        QCOMPARE(arcade.canvas().cursor().shape() == Qt::BlankCursor,
                 gameOfRow().pointerUse().isEmpty());
    }
};

ARCADE_SUITE(AccessTest)

} // namespace arcade::test

#include "access_test.moc"
