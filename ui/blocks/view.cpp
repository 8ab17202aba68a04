#include "ui/blocks/view.h"

#include "ui/blocks/side_columns.h"
#include "ui/blocks/well_picture.h"
#include "ui/canvas/hud_panel.h"
#include "ui/canvas/label.h"
#include "ui/figures.h"

namespace arcade::blocks {
namespace {

constexpr double tetrPanelWidth = 236;
constexpr double soloColumnWidth = 168;
constexpr double duelColumnWidth = 122;
constexpr double asideWidth = 216;
constexpr double footerHeight = 66;

/// What a person alone sees beyond the columns: results to beat, and the keys.
void addAsides(Layer &layer, const Shot &shot)
{
    const Briefing &briefing = shot.briefing;
    const QRectF field = shot.camera.field();
    const double distance = SideColumns::gap + soloColumnWidth;
    QRectF area(field.left() - distance - asideWidth, field.top() + field.height() / 11, asideWidth,
                0);
    area.setBottom(field.bottom());
    hud::Panel(layer, area, theme().window).addBestResults(briefing.best);
    area.moveLeft(field.right() + distance);
    hud::Panel(layer, area, theme().window)
        .addControls(briefing.seats.front().controls + briefing.sharedControls);
}

void addFooter(Layer &layer, const QRectF &well, const SeatLabel &seat)
{
    const QRectF line(well.left() - 40, well.bottom() + 10, well.width() + 80, 26);
    layer.add(Label{line, seat.name, theme().name, seat.colour, Qt::AlignHCenter});
    hud::addKeysOrRole(layer, line.translated(0, 30), seat, Qt::AlignHCenter);
}

/// Key caps alone do not say what each key does.
void addKeyLegend(Layer &layer, const QRectF &well, const SeatLabel &seat)
{
    QRectF area(0, 0, 226, 36 + 32 * static_cast<double>(seat.controls.size()));
    area.moveCenter({well.center().x(), well.top() + area.height() / 2});
    if (area.width() <= well.width())
        hud::Panel(layer, area, withOpacity(theme().panel, 0.6)).addControls(seat.controls);
}

} // namespace

QMarginsF View::hudMargins(const Match &match) const
{
    const auto &game = match.game<Blocks>();
    if (game.seatCount() > 1)
        return {duelColumnWidth + SideColumns::gap, 0, duelColumnWidth + SideColumns::gap,
                footerHeight};
    const double side = game.rules().isModern ? SideColumns::gap + soloColumnWidth + asideWidth
                                              : tetrPanelWidth + hud::spacing;
    return {side, 0, side, 0};
}

void View::drawField(Scene &scene, const Shot &shot)
{
    for (int seat = 0; seat < shot.frame.match.setup().seatCount(); ++seat)
        addWell(scene, shot, seat);
}

void View::drawHud(Scene &scene, const Shot &shot) const
{
    const auto &game = shot.frame.match.game<Blocks>();
    if (game.seatCount() > 1) {
        for (int seat = 0; seat < game.seatCount(); ++seat) {
            SideColumns(scene, shot, seat, duelColumnWidth).add();
            addFooter(scene.still, rimmedArea(shot, seat), shot.briefing.seats[seat]);
            if (!shot.briefing.seats[seat].controls.isEmpty()
                && game.position(seat).tally.pieces == 0
                && game.playTime() < std::chrono::seconds(6))
                addKeyLegend(scene.still, rimmedArea(shot, seat), shot.briefing.seats[seat]);
            addVerdict(scene.moving, shot, seat);
        }
    } else if (game.rules().isModern) {
        SideColumns(scene, shot, 0, soloColumnWidth).add();
        addAsides(scene.still, shot);
    } else {
        addTetrPanels(scene.still, shot);
    }
}

std::optional<std::size_t> View::stamp(const Match &match) const
{
    // Whatever else is shown changes with one of these.
    const auto &game = match.game<Blocks>();
    std::size_t stamp =
        qHashMulti(0, game.playTime() / game.rules().clockStep(), game.isBetweenRounds(),
                   match.status().chapter, match.status().finished);
    for (int seat = 0; seat < game.seatCount(); ++seat) {
        const Board &board = game.board(seat);
        const Position &now = board.position();
        const Piece piece = now.piece.value_or(Piece());
        stamp = qHashMulti(stamp, now.tally.pieces, now.mayHold, now.isOver,
                           now.beforeClear.has_value(), now.news.isRunning(),
                           board.garbage().ripeRows(), pallorOf(board), piece.shape, piece.state,
                           piece.anchor.column, piece.anchor.row);
    }
    return stamp;
}

double View::goalHeight(const Match &match) const
{
    // Between two wells, the only room is above the previews.
    return match.game<Blocks>().rules().isVersus() ? 0.04 : 0.57;
}

QPointF View::countdownPlace(const Match &match) const
{
    const auto &game = match.game<Blocks>();
    if (game.seatCount() == 1)
        return {0.5, 0.42};
    // In the second seat's left column, which is empty there.
    const double right = game.rules().wellArea(1).min.x;
    const double gap = right - game.rules().wellArea(0).max.x;
    return {(right - 0.27 * gap) / game.fieldSize().x, 0.42};
}

void View::addTetrPanels(Layer &layer, const Shot &shot)
{
    const auto &game = shot.frame.match.game<Blocks>();
    const Position &position = game.position();
    const Briefing &briefing = shot.briefing;

    if (briefing.isOn("panel")) {
        hud::Panel left(layer, shot, Qt::LeftEdge, tetrPanelWidth);
        left.addPlayer(briefing.seats.front());
        left.addScore(position.score);
        left.addFigure(tr("Level"), wholeFigure(position.level));
        if (position.level < game.rules().topLevel)
            left.addProgress(1.0 * position.score / (Rules::tetrPointsPerLevel * position.level),
                             theme().good);
        left.addFigure(tr("Lines"), wholeFigure(position.tally.lines));
        left.addFigure(tr("Skill"), wholeFigure(game.rules().skill));
    }

    hud::Panel right(layer, shot, Qt::RightEdge, tetrPanelWidth);
    if (briefing.isOn("preview")) {
        constexpr double cellSize = 30;
        right.addCaption(tr("Next"));
        const QPointF centre = right.take(5.4 * cellSize).center();
        if (!shot.frame.isPaused)
            addPreview(layer, centre, cellSize, position.queue.front());
    }
    if (briefing.isOn("best"))
        right.addBestResults(briefing.best);
    right.addControls(briefing.seats.front().controls + briefing.sharedControls);
}

void View::addVerdict(Layer &layer, const Shot &shot, int seat)
{
    const auto &game = shot.frame.match.game<Blocks>();
    QRectF area = rimmedArea(shot, seat).adjusted(6, 0, -6, 0);
    area.setTop(area.top() + 0.35 * area.height());
    area.setHeight(56);
    if (game.position(seat).isOver)
        hud::addNotice(layer, area, tr("Topped out"), theme().bad);
    else if (game.isBetweenRounds())
        hud::addNotice(layer, area, tr("Round won"), theme().good);
}

} // namespace arcade::blocks
