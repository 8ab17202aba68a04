#include "ui/blocks/view.h"

#include "core/blocks/blocks.h"
#include "ui/canvas/hud.h"
#include "ui/canvas/shapes.h"

namespace arcade::blocks {
namespace {

constexpr double panelWidth = 236;
constexpr double previewCellSize = 30;

Rect boxOf(Cell cell)
{
    const Vec2 corner{1.0 * cell.column, 1.0 * cell.row};
    return {corner, corner + Vec2{1, 1}};
}

void addPiece(Layer &layer, const Camera &camera, const Piece &piece)
{
    for (int index = 0; index < piece.cellCount(); ++index)
        layer.add(
            Tile{camera.map(boxOf(piece.cell(index))), theme().palette[piece.colours[index]]});
}

void addPreview(Layer &layer, QPointF centre, const Piece &piece)
{
    const std::vector<Cell> &cells = piece.shape->states[piece.state];
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
    const Vec2 size{right.column - left.column + 1.0, bottom.row - top.row + 1.0};
    QRectF room(0, 0, size.x * previewCellSize, size.y * previewCellSize);
    room.moveCenter(centre);

    Piece inCorner = piece;
    inCorner.anchor = {-left.column, -top.row};
    addPiece(layer, Camera(size, room), inCorner);
}

void addGrid(Layer &layer, const Camera &camera, Vec2 size)
{
    const QColor colour = mixed(theme().field, theme().line, 0.7);
    for (int column = 1; column < size.x; ++column) {
        const double x = column;
        layer.add(Line{{camera.map(Vec2{x, 0.0}), camera.map(Vec2{x, size.y})}, colour});
    }
    for (int row = 1; row < size.y; ++row) {
        const double y = row;
        layer.add(Line{{camera.map(Vec2{0.0, y}), camera.map(Vec2{size.x, y})}, colour});
    }
}

} // namespace

QMarginsF View::hudMargins(const Match & /*match*/) const
{
    return {panelWidth + hud::spacing, 0, panelWidth + hud::spacing, 0};
}

void View::drawField(Scene &scene, const Shot &shot)
{
    const auto &game = shot.frame.match.game<Blocks>();
    const Position &position = game.position();
    hud::addField(scene.still, shot);
    if (shot.briefing.isOn("grid"))
        addGrid(scene.still, shot.camera, game.fieldSize());

    const bool showsFullRows = position.beforeClear && shot.briefing.isOn("full_row");
    const Well &well = showsFullRows ? *position.beforeClear : position.well;
    for (int row = 0; row < well.depth(); ++row) {
        for (int column = 0; column < well.width(); ++column) {
            if (const std::optional<int> colour = well.colourAt({column, row}))
                scene.still.add(
                    Tile{shot.camera.map(boxOf({column, row})), theme().palette[*colour]});
        }
    }
    addPiece(scene.moving, shot.camera, position.piece);
}

void View::drawHud(Scene &scene, const Shot &shot) const
{
    const auto &game = shot.frame.match.game<Blocks>();
    const Position &position = game.position();
    const Briefing &briefing = shot.briefing;

    if (briefing.isOn("panel")) {
        hud::Panel left(scene.still, shot, Qt::LeftEdge, panelWidth);
        left.addPlayer(briefing.seats.front());
        left.addScore(position.score);
        left.addFigure(tr("Level"), hud::number(position.level));
        if (position.level < Blocks::topLevel)
            left.addProgress(1.0 * position.score / (Blocks::pointsPerLevel * position.level),
                             theme().good);
        left.addFigure(tr("Lines"), hud::number(position.lines));
        left.addFigure(tr("Skill"), hud::number(game.skill()));
    }

    hud::Panel right(scene.still, shot, Qt::RightEdge, panelWidth);
    if (briefing.isOn("preview")) {
        right.addCaption(tr("Next"));
        addPreview(scene.still, right.take(5.4 * previewCellSize).center(), position.next);
    }
    if (briefing.isOn("best"))
        right.addBestResults(briefing.best);
    right.addControls(briefing.seats.front().controls + briefing.sharedControls);
}

} // namespace arcade::blocks
