#include "app/replay/viewer.h"
#include "tests/support/arcade.h"
#include "tests/support/suite.h"
#include "ui/canvas/hud_panel.h"
#include "ui/canvas/shapes.h"
#include "ui/entry_for.h"

#include <QDialog>
#include <QFormLayout>
#include <QSpinBox>

using namespace Qt::StringLiterals;

/// The least that a game can be: tap as often as you can. A new game can start as a copy of this.
namespace arcade::test::taps {

class Taps
{
public:
    static const GameInfo &info()
    {
        static const GameInfo info{
            .id = "taps", .modes = {{"dash"}}, .options = {OptionSpec::range("seconds", 1, 60, 5)}};
        return info;
    }

    explicit Taps(const Setup &setup) : m_time(std::chrono::seconds(setup.options.at("seconds"))) {}

    void step(std::span<const Input> inputs, Events &events)
    {
        m_time.tick();
        if (inputs[0].pressedSince(std::exchange(m_lastInput, inputs[0])).has(Button::Fire)) {
            ++m_count;
            events.push_back({.kind = Event::Kind::Hit, .at = fieldSize() / 2, .points = 1});
        }
    }
    Status status() const { return {.scores = {m_count}, .finished = !m_time.isRunning()}; }
    static Vec2 fieldSize() { return {100, 100}; }
    bool isConsistent() const { return m_count >= 0; }

    bool operator==(const Taps &) const = default;

private:
    Countdown m_time;
    Input m_lastInput;
    int m_count = 0;
};

struct Bot
{
    Bot(int /*seat*/, Player grade) : slowness(byGrade(grade, 40, 25, 15)) {}

    Input think(const Taps & /*game*/, Random &random) const
    {
        return {random.oneIn(slowness) ? Buttons{Button::Fire} : Buttons{}};
    }

    bool operator==(const Bot &) const = default;

    int slowness;
};

struct View final : GameView
{
    QMarginsF hudMargins(const Match & /*match*/) const override
    {
        return {0, 0, 200 + hud::spacing, 0};
    }
    void drawField(Scene &scene, const Shot &shot) override
    {
        hud::addField(scene.still, shot);
        scene.moving.add(Sphere{shot.camera.field().center(),
                                20.0 + shot.frame.match.status().scores[0], theme().accent});
    }
    void drawHud(Scene &scene, const Shot &shot) const override
    {
        hud::Panel(scene.still, shot, Qt::RightEdge, 200)
            .addScore(shot.frame.match.status().scores[0]);
    }
};

/// Stands for the class that Qt makes of a Designer form.
struct OptionsForm
{
    static void setupUi(QWidget *form)
    {
        auto *seconds = new QSpinBox(form);
        seconds->setObjectName(u"seconds"_s);
        (new QFormLayout(form))->addRow(u"&Seconds:"_s, seconds);
    }
    static void retranslateUi(QWidget * /*form*/) {}
};

struct Entry final : EntryFor<Taps, Bot, View, OptionsForm>
{
    QString title() const override { return u"Taps"_s; }
    ModeText modeText(std::string_view /*mode*/) const override
    {
        return {u"Dash"_s, u"Tap as often as you can."_s, {}};
    }
    HelpText help() const override { return {u"Every tap is a point."_s, {}}; }
    Showcase showcase() const override
    {
        return {"dash", {}, {{Player::Hard}}, 1, std::chrono::seconds(3)};
    }
    Controls keyControls() const override
    {
        return {Control::ofSlot(0, "tap", Button::Fire, u"Tap"_s, Key("KeyT"))};
    }
    Controls padControls() const override
    {
        return {Control::ofPad("tap", Button::Fire, u"Tap"_s, "PadA")};
    }
};

using namespace std::chrono_literals;

class SixthGameTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    static void oneEntryBringsSettingsPauseResumeResultsAndReplay()
    {
        const Entry entry;
        Arcade arcade({}, shippedGames() << &entry);
        arcade.click(u"taps"_s);
        arcade.click(u"options"_s);
        arcade.find<QSpinBox>(u"seconds"_s).setValue(3);
        arcade.find<QDialog>().accept();

        const auto tapTwice = [&arcade] {
            arcade.waitForPlay();
            for (int tap = 0; tap < 2; ++tap) {
                arcade.wait(250ms);
                Arcade::hold(Qt::Key_T);
                Arcade::release(Qt::Key_T);
                arcade.wait(250ms);
            }
        };
        arcade.relaunch(u"--game taps"_s);
        tapTwice();
        Arcade::type(Qt::Key_P);
        Arcade::type(Qt::Key_T);

        arcade.relaunch();
        arcade.click(u"continue"_s);
        arcade.waitForLoading();
        Arcade::type(Qt::Key_P);
        tapTwice();
        QVERIFY(arcade.idleToTheEnd());
        QCOMPARE(arcade.match().elapsed(), 3s);

        arcade.relaunch();
        QCOMPARE(arcade.storage().results.tablesOf(entry).first().results.first().scores,
                 std::vector{4});
        arcade.trigger(u"resultsAction"_s);
        arcade.click(u"watch"_s);
        arcade.waitForLoading();
        arcade.wait(4s);
        QCOMPARE(arcade.find<Viewer>().match().status().scores, std::vector{4});
    }
};

ARCADE_SUITE(SixthGameTest)

} // namespace arcade::test::taps

#include "sixth_game_test.moc"
