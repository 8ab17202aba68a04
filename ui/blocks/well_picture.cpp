#include "ui/blocks/well_picture.h"

#include "ui/canvas/shapes.h"
#include "ui/canvas/sprite.h"
#include "ui/canvas/theme.h"

namespace arcade::blocks {
namespace {

/// A stack with no more free rows than this is in danger.
constexpr int fewRows = 4;

/// One shape for many tiles, which keeps a full well cheap to compare.
struct StackRow
{
    QRectF area;
    int width;
    Well::Row cells;
    bool isGreyed;

    QRectF bounds() const { return area; }

    void paint(QPainter &painter) const
    {
        const double side = area.width() / width;
        for (int column = 0; column < width; ++column) {
            if (const auto colour = cells[column])
                Tile::of({area.left() + column * side, area.top(), side, side},
                         isGreyed ? stoneColour : *colour)
                    .paint(painter);
        }
    }

    bool operator==(const StackRow &) const = default;
};

struct Guides
{
    QRectF area;
    int columns;

    QRectF bounds() const { return area; }

    void paint(QPainter &painter) const
    {
        const QColor colour = mixed(theme().field, theme().line, 0.45);
        const double side = area.width() / columns;
        for (int column = 1; column < columns; ++column)
            Box{{area.left() + column * side - 0.7, area.top(), 1.4, area.height()}, colour}.paint(
                painter);
        for (int row = 1; row < qRound(area.height() / side); ++row)
            Box{{area.left(), area.top() + row * side - 0.7, area.width(), 1.4}, colour}.paint(
                painter);
    }

    bool operator==(const Guides &) const = default;
};

/// A cell of the place where the piece will land.
struct GhostCell
{
    QRectF area;
    int colour;

    QRectF bounds() const { return area; }

    void paint(QPainter &painter) const
    {
        drawSprite(painter, snapped(painter, area), {.kind = "ghost", .variant = colour},
                   [this](QPainter &sprite, const QRectF &pixels) {
                       const QColor ink = theme().palette[colour];
                       const double line = pixels.width() / 20;
                       Box{grown(pixels, -line), withOpacity(ink, 0.14), pixels.width() / 8,
                           withOpacity(ink, 0.8), line}
                           .paint(sprite);
                   });
    }

    bool operator==(const GhostCell &) const = default;
};

void addGarbageMeter(Layer &layer, const QRectF &well, double cellSize, const Garbage &garbage)
{
    const auto addBar = [&](int rows, const QColor &colour) {
        const double height = std::min(rows * cellSize, well.height());
        if (rows > 0)
            layer.add(Box{{well.left() - 11, well.bottom() - height, 7, height}, colour, 3});
    };
    addBar(garbage.waitingRows(), theme().highlight);
    addBar(garbage.ripeRows(), theme().bad);
}

void addFallingPiece(Layer &layer, const Shot &shot, int seat)
{
    const auto &game = shot.frame.match.game<Blocks>();
    const Rules &rules = game.rules();
    const Piece &piece = *game.position(seat).piece;
    const auto forEachCell = [&](const Piece &shown, const auto &add) {
        for (int index = 0; index < shown.cellCount(); ++index) {
            if (shown.cell(index).row >= rules.firstShownRow())
                add(shot.camera.map(rules.cellArea(seat, shown.cell(index))), shown.colours[index]);
        }
    };
    if (rules.isModern && shot.briefing.isOn("ghost")) {
        forEachCell(game.position(seat).well.grid().dropped(piece),
                    [&](const QRectF &area, int index) {
                        layer.add(GhostCell{area, index});
                    });
    }
    const double pallor = pallorOf(game.board(seat));
    forEachCell(piece, [&](const QRectF &area, int index) {
        layer.add(Tile{area, mixed(theme().palette[index], Qt::white, pallor), index});
    });
}

} // namespace

double pallorOf(const Board &board)
{
    // In steps, so that each shade is drawn only once.
    return std::floor(board.lockDelay().shareUsed() * 5) / 10;
}

QRectF rimmedArea(const Shot &shot, int seat)
{
    const Rules &rules = shot.frame.match.game<Blocks>().rules();
    return shot.camera.map(
        Rect{rules.cellArea(seat, {0, rules.hiddenRows}).min, rules.wellArea(seat).max});
}

void addWell(Scene &scene, const Shot &shot, int seat)
{
    const auto &game = shot.frame.match.game<Blocks>();
    const Rules &rules = game.rules();
    const Position &position = game.position(seat);
    const QRectF area = rimmedArea(shot, seat);
    const int threat = position.well.grid().height() + game.board(seat).garbage().waitingRows();
    const bool isInDanger = rules.isModern && threat >= rules.depth - rules.hiddenRows - fewRows;
    scene.still.add(Box{grown(area, 2), theme().field, theme().controlRadius,
                        isInDanger ? theme().bad : theme().line, 2});
    if (shot.briefing.isOn(rules.isModern ? "modern_grid" : "grid"))
        scene.still.add(Guides{area, rules.width});
    // A pause is no time to think.
    if (shot.frame.isPaused)
        return;

    const bool showsFullRows =
        position.beforeClear
        && (rules.isModern ? !position.isOver && !shot.frame.match.status().finished
                           : shot.briefing.isOn("full_row"));
    const Well &well = showsFullRows ? *position.beforeClear : position.well;
    for (int row = std::max(rules.firstShownRow(), rules.depth - well.grid().height());
         row < rules.depth; ++row) {
        scene.still.add(StackRow{shot.camera.map(rules.rowArea(seat, row)), rules.width,
                                 well.row(row), rules.isModern && position.isOver});
    }
    if (position.piece)
        addFallingPiece(scene.moving, shot, seat);
    addGarbageMeter(scene.moving, area, shot.camera.map(1.0), game.board(seat).garbage());
}

void addPreview(Layer &layer, QPointF centre, double cellSize, const Piece &piece, bool isUsable)
{
    const auto areaOf = [&](int index) {
        const Cell cell = piece.cell(index);
        return QRectF(cell.column * cellSize, cell.row * cellSize, cellSize, cellSize);
    };
    QRectF whole;
    for (int index = 0; index < piece.cellCount(); ++index)
        whole |= areaOf(index);
    for (int index = 0; index < piece.cellCount(); ++index)
        layer.add(Tile::of(areaOf(index).translated(centre - whole.center()),
                           isUsable ? piece.colours[index] : stoneColour));
}

} // namespace arcade::blocks
