#include "app/document.h"
#include "tests/support/data_folder.h"
#include "tests/support/mashing.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"
#include "ui/tennis/entry.h"

#include <QCryptographicHash>

using namespace Qt::StringLiterals;

namespace arcade::test {

using namespace std::chrono_literals;

class ReplayTest : public QObject
{
    Q_OBJECT

    static std::pair<Replay, Match> recorded(const GameEntry &game, const ModeInfo &mode,
                                             Ticks time)
    {
        Setup setup = game.info().defaultSetup(mode);
        setup.seed = std::numeric_limits<std::uint64_t>::max();
        setup.seats.front().name = "<b>Änn\n\"";
        Match match = game.start(setup);
        Tape tape(setup.seatCount());
        mash(match, 1, time, &tape);
        return {Replay::of(game, match, tape), match};
    }

    static QByteArray tennisBytes()
    {
        return recorded(tennis::entry(), tennis::entry().info().modes.front(), 2s).first.toBytes();
    }

    /// As someone would who knows how the checksum is made.
    static QByteArray forged(const char *pattern, const char *replacement)
    {
        const QString body = QString::fromLatin1(tennisBytes().chopped(Replay::checksumSize));
        return Replay::sealed(
            QString(body)
                .replace(QRegularExpression(QLatin1String(pattern)), QLatin1String(replacement))
                .toLatin1());
    }

    static QString refusalOf(const QByteArray &bytes)
    {
        const auto parsed = Replay::fromBytes(shippedGames(), bytes);
        const auto *refusal = std::get_if<Replay::Refusal>(&parsed);
        return refusal ? refusal->cause : QString();
    }

private Q_SLOTS:
    static void aFilePlaysAsItsMatchDidFromAnyPlace_data() { addModeRows(); }
    static void aFilePlaysAsItsMatchDidFromAnyPlace()
    {
        const auto [original, played] = recorded(gameOfRow(), modeOfRow(), 20s);
        const Replay replay =
            std::get<Replay>(Replay::fromBytes(shippedGames(), original.toBytes()));
        const Timeline timeline(gameOfRow().start(replay.setup), replay.tape, 3s);
        QVERIFY(timeline.end().match.standsLike(played) && replay.endsLike(played));
        for (const Ticks time : {Ticks(0), Ticks(360), Ticks(1001), replay.tape.length()}) {
            Playback again = timeline.at(time);
            again.runUntil(timeline.tape(), 1h);
            QVERIFY(again.match.standsLike(played));
        }
        QCOMPARE(replay.toBytes(), original.toBytes());
    }

    /// A failure here means that users' saved matches and replays would break too.
    static void theStoredReplaysPlayOutToTheLastBit_data() { addModeRows(); }
    static void theStoredReplaysPlayOutToTheLastBit()
    {
        const QString name =
            u"%1-%2"_s.arg(gameOfRow().id(), QString::fromStdString(modeOfRow().id));
        const QDir folder(QStringLiteral(SOURCE_FOLDER "/tests/replays"));
        const Document document =
            Document::read(shippedGames(), folder.filePath(name + Replay::suffix));
        QCOMPARE(document.error, QString());
        const Replay &replay = *document.replay;

        // Where things happen shows the least change of any path, long before the score does.
        QCryptographicHash places(QCryptographicHash::Sha1);
        Playback playback{replay.game->start(replay.setup), replay.tape.begin()};
        for (Events events; !playback.isAtEnd(replay.tape); events.clear()) {
            playback.step(replay.tape, events);
            for (const Event &event : events) {
                for (const double figure :
                     {event.at.x, event.at.y, 1.0 * playback.cursor.time.count()})
                    places.addData(QByteArray::number(std::bit_cast<qint64>(figure)));
            }
        }
        QVERIFY(replay.endsLike(playback.match));
        QVERIFY(places.result() != QCryptographicHash::hash({}, QCryptographicHash::Sha1));
        const QByteArray line = name.toLatin1() + ' ' + places.result().toHex().left(12);
        QVERIFY2(readFile(folder.filePath(u"digests.txt"_s), 1 << 16).bytes.contains(line), line);
    }

    static void everyCutAndEveryChangedByteIsRefused()
    {
        const QByteArray whole = tennisBytes();
        QCOMPARE(refusalOf(whole), QString());
        for (qsizetype index = 1; index < whole.size(); ++index) {
            QCOMPARE(refusalOf(whole.left(index)), u"This replay is cut off."_s);
            QByteArray changed = whole;
            changed[index] = static_cast<char>(changed[index] ^ 1);
            QVERIFY(!refusalOf(changed).isEmpty());
        }
    }

    static void aBadFileIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << u"no replay"_s;
        QTest::newRow("foreign") << QByteArray("\x89PNG") << u"no replay"_s;
        QTest::newRow("appended to") << tennisBytes() + 'x' << u"altered"_s;
        QTest::newRow("too large") << tennisBytes() + QByteArray(Replay::maxBytes, 0) << u"32 MB"_s;
        QTest::newRow("too long") << forged(R"("ticks":\d+)", R"("ticks":10368001)")
                                  << u"24 hours"_s;
        QTest::newRow("newer format") << forged("REPLAY 1", "REPLAY 2") << u"newer"_s;
        QTest::newRow("newer rules") << forged(R"("rules":\d+)", R"("rules":999)") << u"newer"_s;
        QTest::newRow("unknown option") << forged(R"("points":)", R"("dots":)") << u"newer"_s;
        QTest::newRow("huge length")
            << forged(R"("levelBytes":0)", R"("levelBytes":2000000000)") << u"cut off"_s;
        QTest::newRow("negative length")
            << forged(R"("levelBytes":0)", R"("levelBytes":-99999)") << u"altered"_s;
        QTest::newRow("bad option") << forged(R"("points":11)", R"("points":-1)") << u"altered"_s;
        QTest::newRow("too few seats") << forged("human,easy", "human") << u"altered"_s;
        QTest::newRow("inputs after the end")
            << forged(R"("ticks":\d+)", R"("ticks":3)") << u"altered"_s;
    }
    static void aBadFileIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        QVERIFY2(refusalOf(bytes).contains(cause), qPrintable(refusalOf(bytes)));
    }
};

ARCADE_SUITE(ReplayTest)

} // namespace arcade::test

#include "replay_test.moc"
