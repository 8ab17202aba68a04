#include "app/files.h"
#include "app/sound/sound.h"
#include "tests/support/arcade.h"
#include "tests/support/matches.h"
#include "tests/support/program.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"
#include "ui/tennis/entry.h"

#include <QtEndian>

using namespace Qt::StringLiterals;

namespace arcade::test {

/// SDL's disk driver stands in for the sound card, so the tests hear what a player would.
class SoundTest : public QObject
{
    Q_OBJECT

    /// The sums of squares of the left and the right channel.
    std::array<double, 2> heard() const
    {
        const QByteArray bytes = readFile(m_folder.filePath(u"out"_s), 1 << 28).bytes;
        std::array<double, 2> energy{};
        for (qsizetype index = 0; index + 1 < bytes.size(); index += 2)
            energy.at(index / 2 % 2) +=
                std::pow(qFromUnaligned<qint16>(bytes.constData() + index), 2);
        return energy;
    }

    std::array<double, 2> rendered(double x, double volume) const
    {
        const Match match = matchOf(tennis::entry(), "match", {{}, {}});
        Sound sound(nullptr);
        sound.setVolume(volume);
        sound.setAwake(true);
        if (QTest::qWaitFor([&sound] { return sound.isDeviceOpen(); })) {
            sound.react({{Event::Kind::Return, {x * match.fieldSize().x, 0}}}, match, {});
            sound.setAwake(false);
        }
        return QTest::qWaitFor([&sound] { return !sound.isDeviceOpen(); })
                   ? heard()
                   : std::array<double, 2>{};
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() const
    {
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", m_folder.filePath(u"out"_s).toLocal8Bit());
    }

    void soundsComeFromWhereTheyHappenAtTheChosenVolume() const
    {
        const auto [nearEar, farEar] = rendered(0, 1);
        QVERIFY(farEar > 0 && nearEar > 10 * farEar);
        const auto [left, right] = rendered(1, 0.5);
        QVERIFY(right > 10 * left);
        QVERIFY(std::abs((left + right) / (nearEar + farEar) - 0.25) < 0.02);
    }

    void theDeviceIsOpenOnlyWhileAnUnmutedMatchRuns() const
    {
        Arcade arcade;
        const auto &sound = arcade.find<Sound>();
        QVERIFY(!sound.isDeviceOpen());
        Arcade::type(Qt::Key_Return);
        QTRY_VERIFY(sound.isDeviceOpen());
        arcade.waitForPlay();
        QTRY_VERIFY(heard()[0] > 0);
        Arcade::type(Qt::Key_M, Qt::ControlModifier);
        QTRY_VERIFY(!sound.isDeviceOpen());
        Arcade::type(Qt::Key_M, Qt::ControlModifier);
        QTRY_VERIFY(sound.isDeviceOpen());
        Arcade::type(Qt::Key_P);
        QTRY_VERIFY(!sound.isDeviceOpen());
    }

    static void withoutADeviceEveryGamePlaysSilently_data() { addGameRows(); }
    static void withoutADeviceEveryGamePlaysSilently()
    {
        ARCADE_ONLY_ON_LINUX;
        Program program(u"--data-dir . --game "_s + gameOfRow().id(),
                        {{u"QT_QPA_PLATFORM"_s, u"offscreen"_s},
                         {u"SDL_AUDIODRIVER"_s, u"alsa"_s},
                         {u"AUDIODEV"_s, u"no-such-card"_s}});
        QVERIFY(program.waitForSave() && program.askToEnd());
        QByteArrayList lines = program.readAllStandardError().split('\n');
        lines.removeIf([](const QByteArray &line) {
            return line.isEmpty() || line.startsWith("This plugin does not support");
        });
        QCOMPARE(lines.join('|'), "");
    }
};

ARCADE_SUITE(SoundTest)

} // namespace arcade::test

#include "sound_test.moc"
