#include "core/tennis/tennis.h"
#include "tests/support/matches.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"

#include <deque>

using namespace Qt::StringLiterals;

namespace arcade::test {

using namespace std::chrono_literals;

class GradesTest : public QObject
{
    Q_OBJECT

    static Match playedOut(std::vector<Seat> seats, std::uint64_t seed, Ticks limit,
                           const Options &options = {})
    {
        Match match = matchOf(gameOfRow(), modeOfRow().id, std::move(seats), seed, options);
        match.runUntil(limit);
        return match;
    }

    static void addDuels(const QStringList &duels)
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("mode");
        for (const QString &duel : duels)
            QTest::newRow(qPrintable(duel)) << duel.section(u' ', 0, 0) << duel.section(u' ', 1);
    }

private Q_SLOTS:
    static void computersOfEveryGradePlayToTheEnd_data() { addModeRows(); }
    static void computersOfEveryGradePlayToTheEnd()
    {
        for (const Player grade : {Player::Easy, Player::Normal, Player::Hard}) {
            const std::vector<Seat> seats(modeOfRow().defaultSeats.size(), {grade});
            const Status status = playedOut(seats, 0, isRowEndless() ? 1min : 2h).status();
            QVERIFY(status.finished || isRowEndless());
            QVERIFY(std::ranges::max(status.scores) != 0);
        }
    }
    static void eachGradeBeatsTheOneBelowThreeTimesInFour_data()
    {
        addDuels({u"kurve classic"_s, u"kurve party"_s, u"tennis match"_s, u"spots duel"_s,
                  u"blocks versus"_s});
    }
    static void eachGradeBeatsTheOneBelowThreeTimesInFour()
    {
        for (const auto &[better, worse] :
             {std::pair(Player::Normal, Player::Easy), {Player::Hard, Player::Normal}}) {
            int wins = 0;
            for (int seed = 0; seed < 40; ++seed) {
                const int seat = seed % 2;
                std::vector<Seat> seats(2, {worse});
                seats[seat] = {better};
                wins +=
                    playedOut(seats, seed / 2, 1h).status().winners == std::vector{seat} ? 1 : 0;
            }
            qInfo("%s wins %d of 40", idOf(better).data(), wins);
            QVERIFY(wins >= 30);
        }
    }

    static void followingTheBallAQuarterOfASecondLateBeatsEasyTennis_data()
    {
        addDuels({u"tennis match"_s});
    }
    static void followingTheBallAQuarterOfASecondLateBeatsEasyTennis()
    {
        // A beginner: knows where a straight ball is going, but foresees no bounce and no spin.
        int wins = 0;
        for (int seed = 0; seed < 20; ++seed) {
            Match match = playedOut({{Player::Human}, {Player::Easy}}, seed, {});
            std::deque<Ball> seen(ticksPerSecond / 4);
            for (Events events; !match.status().finished; seen.pop_front()) {
                const tennis::Position &now = match.game<tennis::Tennis>().position();
                seen.push_back(now.ball);
                const double offset = (seen.front().body.position + seen.front().velocity / 4).y
                                      - now.rackets[0].body.position.y;
                const int direction = std::abs(offset) < 25 ? 0 : signOf(offset);
                match.step(std::array{Input{Buttons::along(direction, Button::Up, Button::Down)}},
                           events);
            }
            wins += match.status().winners == std::vector{0} ? 1 : 0;
        }
        QVERIFY(wins >= 12);
    }

    static void theLongestTennisMatchOfHardPlayersTakesUnderFifteenMinutes_data()
    {
        addDuels({u"tennis match"_s, u"tennis classic"_s});
    }
    static void theLongestTennisMatchOfHardPlayersTakesUnderFifteenMinutes()
    {
        for (int seed = 0; seed < 100; ++seed)
            QVERIFY(playedOut({{Player::Hard}, {Player::Hard}}, seed, 15min, {{"points", 21}})
                        .status()
                        .finished);
    }
};

ARCADE_SUITE(GradesTest)

} // namespace arcade::test

#include "grades_test.moc"
