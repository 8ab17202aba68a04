#include "tests/support/arcade.h"
#include "tests/support/suite.h"
#include "ui/blocks/entry.h"
#include "ui/canvas/label.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/widgets/score_list.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTableWidget>
#include <QTextBrowser>

using namespace Qt::StringLiterals;

namespace arcade::test {

using namespace std::chrono_literals;

class DialogsTest : public QObject
{
    Q_OBJECT

    static QString classicBlocks() { return u"--game blocks --mode classic"_s; }

    static void press(const Arcade &arcade, QDialogButtonBox::StandardButton button)
    {
        arcade.find<QDialogButtonBox>().button(button)->click();
        arcade.activate();
    }

    static QStringList canvasTexts(const Arcade &arcade)
    {
        QStringList texts;
        for (const Label &label : arcade.canvas().scene().still.shapes<Label>())
            texts.append(label.text);
        return texts;
    }

private Q_SLOTS:
    static void aChangedRuleWaitsForTheNextMatch()
    {
        Arcade arcade(classicBlocks());
        arcade.wait(5s);
        const Match running = arcade.match();
        arcade.trigger(u"optionsAction"_s);
        arcade.find<QComboBox>(u"width"_s).setCurrentText(u"15"_s);
        arcade.find<QAbstractButton>(u"preview"_s).click();
        press(arcade, QDialogButtonBox::Ok);
        QVERIFY(arcade.match() == running);
        QVERIFY(!canvasTexts(arcade).contains(u"Next"));

        arcade.click(u"restart"_s);
        QCOMPARE(arcade.match().fieldSize().x, 15);
    }

    static void restoringDefaultsCountsOnlyOnceAccepted()
    {
        const Arcade arcade(classicBlocks());
        Settings &settings = arcade.storage().settings;
        settings.setOptions(blocks::entry(), {{"depth", 25}});
        for (const auto &[answer, depth] :
             {std::pair(QDialogButtonBox::Cancel, 25), {QDialogButtonBox::Ok, 20}}) {
            arcade.trigger(u"optionsAction"_s);
            press(arcade, QDialogButtonBox::RestoreDefaults);
            press(arcade, answer);
            QCOMPARE(settings.options(blocks::entry()).at("depth"), depth);
        }
    }

    static void aTakenKeyIsRefusedAndAFreeOneReachesHelp()
    {
        Arcade arcade(classicBlocks());
        arcade.trigger(u"keysAction"_s);
        const auto offer = [&arcade](Qt::Key key) {
            arcade.click(u"solo_left1/0"_s);
            Arcade::type(key);
            return arcade.find<QLabel>(u"keysHint"_s).text();
        };
        QVERIFY(offer(Qt::Key_Space).contains(u"Hard drop"));
        QVERIFY(offer(Qt::Key_P).contains(u"reserved"));
        QVERIFY(offer(Qt::Key_Backspace).contains(u"at least one"));
        QCOMPARE(arcade.find<QAbstractButton>(u"solo_left1/0"_s).text(), u"Left arrow"_s);
        offer(Qt::Key_Comma);
        press(arcade, QDialogButtonBox::Ok);

        arcade.relaunch(classicBlocks());
        arcade.trigger(u"helpAction"_s);
        const QString help = arcade.find<QTextBrowser>().toPlainText();
        QVERIFY(help.contains(u"\n,\nLeft\n"));
    }

    static void clearingResultsAsksFirst()
    {
        Arcade arcade(classicBlocks());
        QVERIFY(arcade.idleToTheEnd());
        arcade.trigger(u"resultsAction"_s);
        for (const auto &[answer, tables] :
             {std::pair(QMessageBox::Cancel, 1), {QMessageBox::Yes, 0}}) {
            QCOMPARE(arcade.find<QTableWidget>().rowCount(), 1);
            arcade.click(u"clear"_s);
            arcade.find<QMessageBox>().button(answer)->click();
            Arcade::settle();
            QCOMPARE(arcade.storage().results.tablesOf(blocks::entry()).size(), tables);
        }
        arcade.relaunch();
        QVERIFY(arcade.storage().results.tablesOf(blocks::entry()).isEmpty());
    }

    static void aLanguageSwitchReachesOpenDialogsAndTheCanvas()
    {
        Arcade arcade(classicBlocks());
        QVERIFY(arcade.idleToTheEnd());
        arcade.trigger(u"resultsAction"_s);
        arcade.chooseLanguage(u"ru"_s);
        QCOMPARE(arcade.find<QDialogButtonBox>().button(QDialogButtonBox::Close)->text(),
                 u"Закрыть"_s);
        const auto &table = arcade.find<QTableWidget>();
        QCOMPARE(table.horizontalHeaderItem(0)->text(), u"Имя"_s);
        const QDateTime played =
            arcade.storage().results.tablesOf(blocks::entry()).first().results.first().time;
        QCOMPARE(table.item(0, 2)->text().left(10), played.toString(u"dd.MM.yyyy"));
        QVERIFY(canvasTexts(arcade).contains(u"Уровень"));
        QCOMPARE(arcade.find<QAbstractButton>(u"playAgain"_s).text(), u"Ещё раз"_s);

        arcade.relaunch();
        QCOMPARE(arcade.find<QAbstractButton>(u"play"_s).text(), u"Играть"_s);
    }

    static void aLanguageTriedInSettingsIsUndoneByCancel()
    {
        const Arcade arcade;
        arcade.trigger(u"settingsAction"_s);
        arcade.find<QComboBox>(u"language"_s).setCurrentText(u"Deutsch"_s);
        Arcade::settle();
        QCOMPARE(arcade.find<SettingsDialog>().windowTitle(), u"Einstellungen"_s);
        press(arcade, QDialogButtonBox::Cancel);
        QCOMPARE(arcade.find<QAbstractButton>(u"play"_s).text(), u"Play"_s);
    }

    static void namesStayText()
    {
        for (const QString &name :
             {u"<h1>x"_s, u"A&B"_s, u"%2"_s, u"a, b"_s, u"@Invalid();\\\"Ж"_s}) {
            Arcade arcade;
            arcade.click(u"tennis"_s);
            arcade.find<QLineEdit>().insert(name);
            arcade.relaunch(u"--game tennis --seats hard,human"_s);
            QVERIFY(canvasTexts(arcade).contains(name));
            QVERIFY(arcade.idleToTheEnd());
            const QLabel &verdict = arcade.find<QLabel>(u"heading"_s);
            QCOMPARE(verdict.text(), name + u" wins"_s);
            QCOMPARE(verdict.textFormat(), Qt::PlainText);

            arcade.relaunch();
            QCOMPARE(arcade.find<ScoreList>().rows().first().name, name);
            arcade.trigger(u"resultsAction"_s);
            QVERIFY(arcade.find<QTableWidget>().item(0, 0)->text().startsWith(name + u" ("_s));
        }
    }
};

ARCADE_SUITE(DialogsTest)

} // namespace arcade::test

#include "dialogs_test.moc"
