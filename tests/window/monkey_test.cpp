#include "tests/support/arcade.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QMenuBar>

using namespace Qt::StringLiterals;

namespace arcade::test {

/// Seeded nonsense at the main window. Under the sanitizers it finds what no story thinks of.
class MonkeyTest : public QObject
{
    Q_OBJECT

    template <typename List>
    static auto anyOf(const List &list, Random &random)
    {
        return list[random.between(0, static_cast<int>(list.size()) - 1)];
    }

    static void act(Arcade &arcade, Random &random)
    {
        constexpr std::array keys{Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,
                                  Qt::Key_Space, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab,
                                  Qt::Key_P,     Qt::Key_R,      Qt::Key_C,      Qt::Key_A,
                                  Qt::Key_N,     Qt::Key_Comma,  Qt::Key_End};
        // These would end the test, or wait for an answer in a loop of their own.
        const QStringList spared{u"quitAction"_s, u"aboutQtAction"_s, u"editorAction"_s, u"edit"_s};
        const QWidget *top = QApplication::activeModalWidget() ? QApplication::activeModalWidget()
                                                               : &arcade.window();
        const int choice = random.between(0, 19);
        if (choice < 8 && QApplication::focusWindow() != nullptr && !top->inherits("QFileDialog")
            && !top->inherits("arcade::LevelChooser")) {
            Arcade::type(anyOf(keys, random));
        } else if (choice < 13) {
            QList<QAbstractButton *> buttons = top->findChildren<QAbstractButton *>();
            buttons.removeIf([&](const QAbstractButton *button) {
                return !button->isVisible() || spared.contains(button->objectName());
            });
            if (!buttons.isEmpty() && !top->inherits("QFileDialog"))
                anyOf(buttons, random)->click();
        } else if (choice < 15) {
            QAction *action = anyOf(arcade.window().findChildren<QAction *>(), random);
            if (top == &arcade.window() && !spared.contains(action->objectName())
                && qobject_cast<QDialog *>(action->parent()) == nullptr)
                action->trigger();
        } else if (choice < 16) {
            const int width = random.between(800, 1300);
            arcade.window().resize(width, random.between(500, 800));
        } else if (choice < 17) {
            closeDialogs(arcade);
        } else {
            arcade.wait(std::chrono::milliseconds(random.between(1, 3000)));
        }
        Arcade::settle();
    }

    static void closeDialogs(const Arcade &arcade)
    {
        while (QWidget *popup = QApplication::activePopupWidget())
            popup->close();
        for (QDialog *dialog : arcade.window().findChildren<QDialog *>()) {
            if (dialog->isVisible())
                dialog->reject();
        }
        arcade.activate();
    }

private Q_SLOTS:
    static void theWindowSurvivesAndStillPlays_data() { addGameRows(); }
    static void theWindowSurvivesAndStillPlays()
    {
        Arcade arcade(u"--game "_s + gameOfRow().id());
        Random random(shippedGames().indexOf(&gameOfRow()));
        for (int step = 0; step < 500; ++step) {
            act(arcade, random);
            QVERIFY(arcade.state() == Controller::State::Idle || arcade.match().isConsistent());
        }
        closeDialogs(arcade);
        arcade.trigger(u"restartAction"_s);
        arcade.wait(std::chrono::seconds(3));
        QVERIFY(arcade.match().elapsed() > Ticks::zero());
    }
};

ARCADE_SUITE(MonkeyTest)

} // namespace arcade::test

#include "monkey_test.moc"
