#include "app/files.h"
#include "tests/support/arcade.h"
#include "tests/support/bricks_scenes.h"
#include "tests/support/suite.h"
#include "ui/bricks/editor/easel.h"
#include "ui/bricks/entry.h"
#include "ui/levels/level_chooser.h"
#include "ui/levels/level_editor.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace arcade::test::walls {

using namespace std::chrono_literals;

/// Choosing, opening and editing level sets.
class LevelsTest : public QObject
{
    Q_OBJECT

    /// The first level is walled in, so it ends by itself.
    static bricks::LevelFile threeLevels()
    {
        return {"2.10", {levelOf({"d#", "E"}), levelOf({"cc"}, {"l"}), levelOf({"zzz"})}};
    }

    static QString addSet(const QString &folder)
    {
        QDir().mkpath(folder);
        QString path = folder + u"/Mine"_s;
        if (!writeFile(path, QByteArray::fromStdString(threeLevels().format())).isEmpty())
            qFatal("Cannot write the level set");
        return path;
    }

    static bricks::LevelFile contentsOf(const QString &path)
    {
        const QByteArray text = readFile(path, Replay::maxBytes).bytes;
        return std::get<bricks::LevelFile>(bricks::LevelFile::parse(text.toStdString()));
    }

    static LevelEditor &editOwnSet(const Arcade &arcade, const QString &path)
    {
        arcade.trigger(u"levelsAction"_s);
        arcade.find<LevelChooser>().select(path, 1);
        arcade.click(u"edit"_s);
        const QWidgetList windows = QApplication::topLevelWidgets();
        return *qobject_cast<LevelEditor *>(
            *std::ranges::find_if(windows, [](const QWidget *window) {
                return window->inherits("arcade::LevelEditor");
            }));
    }

    static void act(const LevelEditor &editor, const QString &name)
    {
        if (auto *action = editor.findChild<QAction *>(name))
            action->trigger();
        else
            editor.findChild<QPushButton *>(name)->click();
        Arcade::settle();
    }

    static void answerNextQuestion(QMessageBox::StandardButton answer)
    {
        QTimer::singleShot(0, [answer] {
            qobject_cast<QMessageBox *>(QApplication::activeModalWidget())->button(answer)->click();
        });
    }

private Q_SLOTS:
    static void aDroppedSetIsPlayedAndKeepsItsOwnProgressAndResults()
    {
        Arcade arcade;
        const QTemporaryDir elsewhere;
        const QString path = addSet(elsewhere.path());
        arcade.drop(path);
        QCOMPARE(arcade.match().game<Bricks>().rules().levelCount, 3);
        arcade.wait(6s);
        QCOMPARE(arcade.match().game<Bricks>().position().level, 2);

        arcade.relaunch();
        arcade.click(u"levels"_s);
        QCOMPARE(arcade.find<LevelChooser>().path(), path);
        const QAbstractItemModel *levels = arcade.find<QListView>(u"levels"_s).model();
        QVERIFY(levels->flags(levels->index(1, 0)).testFlag(Qt::ItemIsEnabled));
        QVERIFY(!levels->flags(levels->index(2, 0)).testFlag(Qt::ItemIsEnabled));
        QCOMPARE(arcade.find<QListView>(u"sets"_s).currentIndex().data().toString(),
                 u"Mine\nAnn\n1 of 3 levels done"_s);
        arcade.find<LevelChooser>().select(path, 2);
        arcade.find<LevelChooser>().accept();
        QCOMPARE(arcade.match().game<Bricks>().position().level, 2);

        arcade.activate();
        arcade.controller().resume();
        QVERIFY(arcade.idleToTheEnd());
        const ResultStore &results = arcade.storage().results;
        QCOMPARE(results.tableFor(bricks::entry(), arcade.match().setup()).results.size(), 1);
        QCOMPARE(results.tableFor(bricks::entry(), setupOf<Bricks>("campaign")).results.size(), 0);
    }

    static void aBrokenFileIsNamedAndAVanishedSetGivesWay()
    {
        Arcade arcade;
        const QString path = addSet(arcade.storage().levelFolder);
        arcade.drop(path);
        QVERIFY(writeFile(path, "Level:").isEmpty());
        arcade.drop(path);
        QVERIFY(arcade.find<QMessageBox>().text().contains(u"Mine: line"));
        arcade.relaunch(u"--game bricks"_s);
        QCOMPARE(arcade.match().game<Bricks>().rules().levelCount, 40);
    }

    static void everyEditIsSavedAndCanBeUndone()
    {
        const Arcade arcade;
        const QString path = addSet(arcade.storage().levelFolder);
        LevelEditor &editor = editOwnSet(arcade, path);
        act(editor, u"saveAction"_s);
        QVERIFY(contentsOf(path) == threeLevels());

        auto *easel = editor.findChild<bricks::Easel *>();
        const auto centreOf = [easel](int cell) {
            return easel->picture().cellArea(cell).center().toPoint();
        };
        QTest::mousePress(easel, Qt::LeftButton, {}, centreOf(28));
        QTest::mouseMove(easel, centreOf(31));
        QTest::mouseRelease(easel, Qt::LeftButton, {}, centreOf(31));
        QTest::mouseClick(easel, Qt::RightButton, {}, centreOf(14));
        editor.findChild<QListWidget *>(u"brushes"_s)->setCurrentRow(20);
        QTest::mouseClick(easel, Qt::LeftButton, {}, centreOf(0));
        QTest::keyClicks(editor.findChild<QLineEdit *>(u"title"_s), u" try"_s);
        for (const QString &name : {u"copy"_s, u"moveDown"_s, u"add"_s, u"moveUp"_s, u"moveDown"_s,
                                    u"remove"_s, u"saveAction"_s})
            act(editor, name);

        bricks::Level edited = levelOf({"d#", "", "dddd"}, {"0"});
        edited.title = "First try";
        const std::vector<bricks::Level> before = threeLevels().levels;
        QVERIFY((contentsOf(path).levels == std::vector{edited, before[1], edited, before[2]}));
        for (int step = 0; step < 10; ++step)
            act(editor, u"undoAction"_s);
        QCOMPARE(editor.text(), threeLevels().format());
        for (int step = 0; step < 10; ++step)
            act(editor, u"redoAction"_s);
        QVERIFY(!editor.isWindowModified());
    }

    static void aTrialLeavesNoResultAndQuittingAsksAboutUnsavedWork()
    {
        Arcade arcade;
        const QString path = addSet(arcade.storage().levelFolder);
        LevelEditor &editor = editOwnSet(arcade, path);
        act(editor, u"copy"_s);
        act(editor, u"tryAction"_s);
        QVERIFY(arcade.idleToTheEnd());
        QVERIFY(arcade.storage().results.tablesOf(bricks::entry()).isEmpty());
        Arcade::type(Qt::Key_Escape);
        QVERIFY(editor.isActiveWindow());

        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!arcade.window().close());
        answerNextQuestion(QMessageBox::Save);
        QVERIFY(arcade.window().close());
        QCOMPARE(contentsOf(path).levels.size(), 4U);
    }
};

ARCADE_SUITE(LevelsTest)

} // namespace arcade::test::walls

#include "levels_test.moc"
