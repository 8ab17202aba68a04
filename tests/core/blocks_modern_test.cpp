#include "tests/support/blocks_scenes.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <set>

namespace arcade::test::wells {

using namespace std::chrono_literals;
using blocks::Spin;

/// Turning, scoring and topping out.
class BlocksModernTest : public QObject
{
    Q_OBJECT

    static void checkCase(const Rows &rows, const Places &places, Spin spin, int lines, int score)
    {
        Blocks game = withWell(rows);
        tap(game, Button::TurnRight);
        QCOMPARE(fallingPlaces(game), places);
        tap(game, Button::Fire);
        QCOMPARE(game.position().lastClear.spin, spin);
        QCOMPARE(game.position().tally.lines, lines);
        QCOMPARE(game.position().score, score);
    }

    static int cellsIn(const blocks::Grid &grid)
    {
        int cells = 0;
        for (int row = 0; row < grid.depth(); ++row)
            cells += std::popcount(grid.row(row));
        return cells;
    }

private Q_SLOTS:
    static void theFifthKickReachesATriple()
    {
        checkCase({"##T.......", "#TTT......", "#.########", "#..#######", "#.########"},
                  {{1, 0}, {1, 1}, {1, 2}, {2, 1}}, Spin::Full, 3, 1600);
    }

    static void theLongPieceKicksOffTheWall()
    {
        Blocks game = withWell({"I", "I", "I", "I"});
        tap(game, Button::TurnRight);
        QCOMPARE(fallingPlaces(game), (Places{{0, 1}, {1, 1}, {2, 1}, {3, 1}}));
    }

    static void aFloorKickIsNoSpin()
    {
        checkCase({"....T", "...TTT"}, {{3, 0}, {3, 1}, {3, 2}, {4, 1}}, Spin::None, 0, 0);
    }

    static void aTurnInPlaceMakesADouble()
    {
        checkCase({"...#T.....", "###.TT####", "####T#####"}, {{3, 1}, {4, 0}, {4, 1}, {5, 1}},
                  Spin::Full, 2, 1200);
    }

    static void oneCornerBesideTheNoseMakesAMini()
    {
        checkCase({".T........", "TTT.......", ".#########"}, {{0, 0}, {0, 1}, {0, 2}, {1, 1}},
                  Spin::Mini, 1, 200);
    }

    static void theFifthKickPromotesAMini()
    {
        checkCase({"##T.......", "#TTT......", "#.########", "#..#######", "#..#######"},
                  {{1, 0}, {1, 1}, {1, 2}, {2, 1}}, Spin::Full, 2, 1200);
    }

    static void everyQuarterTurnTriesItsPublishedKicks()
    {
        struct Published
        {
            char letter;
            std::string transitions;
            Places kicks;
        };
        const std::string states = "0L2R";
        for (const auto &[letter, transitions, kicks] :
             std::vector<Published>{{'J', "0R2R", {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
                                    {'J', "R0R2", {{1, 0}, {1, -1}, {0, 2}, {1, 2}}},
                                    {'J', "0L2L", {{1, 0}, {1, 1}, {0, -2}, {1, -2}}},
                                    {'J', "L0L2", {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
                                    {'I', "0RL2", {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
                                    {'I', "R02L", {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
                                    {'I', "R20L", {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
                                    {'I', "2RL0", {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}}}) {
            for (const int at : {0, 2}) {
                const auto from = static_cast<int>(states.find(transitions[at]));
                const int turns = states[(from + 1) % 4] == transitions[at + 1] ? 1 : -1;
                const blocks::Piece piece = tetromino(letter).turnedBy(from);
                for (const auto &[x, y] : kicks) {
                    const blocks::Piece expected = piece.turnedBy(turns).movedBy({x, -y});
                    blocks::Grid grid(10, 40);
                    for (int cell = 0; cell < 400; ++cell) {
                        if (std::ranges::count(placesOf(expected), std::pair(cell % 10, cell / 10))
                            == 0)
                            grid.fill({cell % 10, 39 - cell / 10});
                    }
                    const blocks::Turn turn = blocks::turned(grid, piece, turns).value();
                    QCOMPARE(placesOf(turn.piece), placesOf(expected));
                    QCOMPARE(turn.isFarKick, kicks.back() == std::pair(x, y));
                }
            }
        }
    }

    static void aHalfTurnOnTheFloorStaysInItsRows()
    {
        Blocks game = withWell({"....T", "...TTT"});
        tap(game, Button::TurnAround);
        QCOMPARE(fallingPlaces(game), (Places{{3, 1}, {4, 0}, {4, 1}, {5, 1}}));
    }

    static void aFallAfterTheTurnCancelsTheSpin()
    {
        Blocks game =
            withWell({".T........", "TTT.......", "..........", "..........", ".#########"});
        tap(game, Button::TurnRight);
        tap(game, Button::Left);
        tap(game, Button::Fire);
        QCOMPARE(game.position().lastClear, (blocks::Clear{.lines = 1}));
    }

    static void piecesAppearFlatAboveTheRim()
    {
        QCOMPARE(placesOf(tetromino('I')), (Places{{3, 20}, {4, 20}, {5, 20}, {6, 20}}));
        QCOMPARE(placesOf(tetromino('O')), (Places{{4, 20}, {4, 21}, {5, 20}, {5, 21}}));
        QCOMPARE(placesOf(tetromino('J')), (Places{{3, 20}, {3, 21}, {4, 20}, {5, 20}}));
        QCOMPARE(Blocks(setupOf<Blocks>("zen")).position().queue.front().anchor,
                 tetromino('I').anchor);
    }

    static void chainsRaisePointsAndGarbage()
    {
        blocks::Chain chain;
        const auto worth = [&chain](int lines, Spin spin = Spin::None, bool isPerfect = false) {
            const blocks::Clear clear = chain.extend(lines, spin, isPerfect);
            return std::pair(clear.points(), clear.attack());
        };
        QCOMPARE(worth(4), std::pair(800, 4));
        QCOMPARE(worth(0), std::pair(0, 0));
        QCOMPARE(worth(0, Spin::Full), std::pair(400, 0));
        QCOMPARE(worth(2, Spin::Full), std::pair(1800, 5));
        QCOMPARE(worth(4, Spin::None, true), std::pair(1200 + 50 + 3200, 10));
        QCOMPARE(worth(1), std::pair(100 + 100, 1));
        QCOMPARE(worth(4), std::pair(800 + 150, 5));
    }

    static void pointsUseTheLevelBeforeTheClear()
    {
        const Setup setup = setupOf<Blocks>("marathon", {{"marathon_level", 3}});
        blocks::Position position = positionOf(setup, {"......IIII", "", "######...."});
        position.tally.lines = 9;
        Blocks game(setup, {position});
        tap(game, Button::Fire);
        QVERIFY(game.position().lastClear.isPerfect);
        QCOMPARE(game.position().score, (100 + 800) * 3 + 2 * 2);
        QCOMPARE(game.position().level, 4);
    }

    static void aPieceIsHeldOnceAndReturnsUpright()
    {
        Blocks game = withWell({"I", "I", "I", "I"});
        const blocks::Piece next = game.position().queue.front();
        tap(game, Button::Hold);
        tap(game, Button::Hold);
        QCOMPARE(fallingPlaces(game), placesOf(next));
        tap(game, Button::Fire);
        tap(game, Button::Hold);
        QCOMPARE(fallingPlaces(game), placesOf(tetromino('I')));
    }

    static void lockingPartlyAboveTheRimIsLegalButNotWholly()
    {
        for (const int height : {19, 20}) {
            Rows rows(height, "###");
            rows.insert(rows.begin(), {"OO", "OO"});
            Blocks game = withWell(rows);
            tap(game, Button::Fire);
            QCOMPARE(game.status().finished, height == 20);
        }
    }

    static void aBlockedSpawnTopsOut()
    {
        Rows rows(21, "....#");
        rows.back() = "IIII#";
        Blocks game = withWell(rows);
        tap(game, Button::Fire);
        QVERIFY(game.status().finished && game.status().winners.empty());
    }

    static void cellsAreConservedAndEveryBagHoldsAllSeven()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Blocks game(setupOf<Blocks>("zen", {}, seed));
            Random random(seed);
            for (int tick = 0; tick < 3000 && !game.status().finished; ++tick) {
                const auto button =
                    static_cast<Button>(random.between(0, static_cast<int>(Button::Fire)));
                play(game, Ticks(1), {{{button}}});
                const blocks::Position &now = game.position();
                RC_ASSERT(cellsIn(now.well.grid()) == 4 * now.tally.pieces - 10 * now.tally.lines);
                if (now.piece && !now.isOver)
                    RC_ASSERT(now.well.grid().fits(*now.piece));
            }

            blocks::Dealer dealer(seed);
            for (int bag = 0; bag < 20; ++bag) {
                std::set<int> letters;
                for (int piece = 0; piece < 7; ++piece)
                    letters.insert(dealer.deal(game.rules()).shape->id);
                RC_ASSERT(letters.size() == 7U);
            }
        }));
    }
};

ARCADE_SUITE(BlocksModernTest)

} // namespace arcade::test::wells

#include "blocks_modern_test.moc"
