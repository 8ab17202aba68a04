#include "core/blocks/blocks.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <set>

namespace arcade::test {

using namespace std::chrono_literals;

class BlocksClassicTest : public QObject
{
    Q_OBJECT

    using Blocks = blocks::Blocks;
    using Rows = std::vector<std::string>;

    /// The piece of that number at the top, its cells coloured 0, 1, 2…, over the lowest rows.
    static Blocks withPiece(int id, const Rows &floor = {}, const Options &options = {},
                            int score = 0)
    {
        const Setup setup = setupOf<Blocks>("classic", options);
        blocks::Position position = Blocks(setup).position();
        const auto shapes = blocks::shapesForSkill(3);
        position.piece->shape = &*std::ranges::find(shapes, id, &blocks::Shape::id);
        position.piece->colours = {0, 1, 2, 3, 4, 5};
        position.score = score;
        int row = position.well.grid().depth() - static_cast<int>(floor.size());
        for (const std::string &marks : floor) {
            for (int column = 0; column < std::ssize(marks); ++column) {
                if (marks[column] != '.')
                    position.well.fill({column, row}, marks[column] - '0');
            }
            ++row;
        }
        return {setup, {position}};
    }

    /// The rows from `first` on, with a digit for each cell's colour.
    static Rows picture(const blocks::Well &well, int first, int count)
    {
        Rows rows(count, std::string(well.grid().width(), '.'));
        for (int row = 0; row < count; ++row) {
            for (int column = 0; column < well.grid().width(); ++column) {
                if (const auto colour = well.row(first + row)[column])
                    rows[row][column] = static_cast<char>('0' + *colour);
            }
        }
        return rows;
    }

    static Rows pieceIn(const Blocks &game)
    {
        blocks::Well well(5, 4);
        well.settle(*game.position().piece);
        return picture(well, 0, 4);
    }

private Q_SLOTS:
    static void theSkillsUseThirteenTwentyThreeAndAllPieces()
    {
        for (const auto &[skill, count, lastId] :
             {std::tuple(1, 13U, 309), {2, 23U, 319}, {3, 32U, 409}}) {
            std::set<int> drawn;
            for (std::uint64_t seed = 0; seed < 400; ++seed)
                drawn.insert(Blocks(setupOf<Blocks>("classic", {{"skill", skill}}, seed))
                                 .position()
                                 .piece->shape->id);
            QCOMPARE(drawn.size(), count);
            QCOMPARE(*drawn.rbegin(), lastId);
        }
    }

    static void eachPieceHasItsNumberOfForms()
    {
        std::string forms;
        for (const blocks::Shape &shape : blocks::shapesForSkill(3)) {
            std::set<std::set<std::pair<int, int>>> outlines;
            for (const std::vector<blocks::Cell> &cells : shape.states) {
                const int left = std::ranges::min(cells, {}, &blocks::Cell::column).column;
                const int top = std::ranges::min(cells, {}, &blocks::Cell::row).row;
                std::set<std::pair<int, int>> outline;
                for (const blocks::Cell cell : cells)
                    outline.emplace(cell.column - left, cell.row - top);
                outlines.insert(outline);
            }
            forms += std::to_string(outlines.size());
        }
        QCOMPARE(forms, std::string("12412224444441224444444244224444"));
    }

    static void cellsKeepTheirColoursThroughTurning()
    {
        Blocks game = withPiece(403);
        QCOMPARE(pieceIn(game), (Rows{"..0..", "..1..", "..2..", "..34."}));
        tap(game, Button::TurnLeft);
        QCOMPARE(pieceIn(game), (Rows{".....", ".....", "....4", ".0123"}));
        tap(game, Button::TurnLeft);
        QCOMPARE(pieceIn(game), (Rows{"..43.", "...2.", "...1.", "...0."}));
        for (int turn = 0; turn < 3; ++turn)
            tap(game, Button::TurnRight);
        QCOMPARE(pieceIn(game), (Rows{".....", ".....", ".3210", ".4..."}));
    }

    static void piecesAppearInTheMiddle()
    {
        for (const auto &[width, column] : {std::pair(5, 2), {10, 4}, {15, 7}})
            QCOMPARE(withPiece(101, {}, {{"width", width}}).position().piece->cell(0),
                     (blocks::Cell{column, 0}));
    }

    static void aTurnIntoTheWallIsIgnored()
    {
        Blocks game = withPiece(301);
        play(game, 500ms, {{{Button::Left}}});
        tap(game, Button::TurnLeft);
        QCOMPARE(pieceIn(game), (Rows{"0....", "1....", "2....", "....."}));
    }

    static void theLevelSetsTheFallTime()
    {
        for (const auto &[level, time] : {std::pair(1, 2000ms), {5, 1200ms}, {10, 200ms}}) {
            Blocks game = withPiece(101, {}, {{"level", level}});
            QCOMPARE(playUntil(game, [&] { return game.position().piece->anchor.row == 3; }),
                     3 * time);
        }
    }

    static void aSquareEarnsSeventeenAndTheDropKeepsTheBeat()
    {
        Blocks game = withPiece(203);
        play(game, 1s);
        tap(game, Button::Fire);
        QCOMPARE(game.position().score, 17);
        QCOMPARE(playUntil(game, [&] { return game.position().piece->anchor.row == 1; }),
                 200ms - Ticks(2));
    }

    static void fullRowsVanishAndThoseAboveMoveDownIntact()
    {
        Blocks game = withPiece(301, {"6....", "55.55", "4..44", "33.33"});
        play(game, Ticks(1), {{{Button::Fire}}});
        QCOMPARE(picture(game.position().well, 17, 3), (Rows{".....", "6....", "4.144"}));
        QCOMPARE(game.position().score, 3 * 3 + 5 + 2 * (3 + 5));
        QCOMPARE(game.position().tally.lines, 2);

        QCOMPARE(picture(*game.position().beforeClear, 19, 1), Rows{"33233"});
        tap(game, Button::Left);
        QVERIFY(!game.position().beforeClear);
    }

    static void levelSixComesAtFifteenHundred()
    {
        for (const auto &[score, level] : {std::pair(1482, 5), {1483, 6}, {9000, 6}}) {
            Blocks game = withPiece(203, {}, {}, score);
            tap(game, Button::Fire);
            QCOMPARE(game.position().level, level);
        }
    }

    static void aFallThatLandsLocksAtOnceUnlessPiecesSlide()
    {
        for (const int slide : {0, 1}) {
            Blocks game = withPiece(101, {}, {{"level", 10}, {"slide", slide}});
            QCOMPARE(playUntil(game, [&] { return game.position().tally.pieces == 1; }),
                     (19 + slide) * 200ms);
        }
    }

    static void aDroppedPieceCanSlideUnderALedge()
    {
        Blocks game = withPiece(101, {"66...", "6...."}, {{"slide", 1}});
        tap(game, Button::Fire);
        tap(game, Button::Left);
        play(game, 1200ms);
        QCOMPARE(picture(game.position().well, 18, 2), (Rows{"66...", "60..."}));
    }

    static void aVisibleDropTakesTenMillisecondsARow()
    {
        Blocks game = withPiece(101, {}, {{"visible_drop", 1}});
        QCOMPARE(
            playUntil(game, [&] { return game.position().tally.pieces == 1; }, {{{Button::Fire}}}),
            std::chrono::ceil<Ticks>(190ms));
    }

    static void aTapAgainstAHeldKeyMovesOneCell()
    {
        Blocks game = withPiece(101, {}, {{"level", 1}});
        play(game, 500ms, {{{Button::Right}}});
        play(game, Ticks(3), {{{Button::Right, Button::Left}}});
        play(game, 150ms, {{{Button::Right}}});
        QCOMPARE(game.position().piece->anchor.column, 3);
        play(game, 50ms, {{{Button::Right}}});
        QCOMPARE(game.position().piece->anchor.column, 4);
    }

    static void aNewPieceWithoutRoomEndsTheGame()
    {
        Blocks game = withPiece(203, Rows(18, "6666."));
        QVERIFY(!game.status().finished);
        tap(game, Button::Fire);
        QVERIFY(game.status().finished);
    }
};

ARCADE_SUITE(BlocksClassicTest)

} // namespace arcade::test

#include "blocks_classic_test.moc"
