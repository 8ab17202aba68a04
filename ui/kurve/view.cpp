#include "ui/kurve/view.h"

#include "ui/canvas/hud.h"
#include "ui/canvas/label.h"
#include "ui/canvas/shapes.h"

namespace arcade::kurve {
namespace {

constexpr double panelWidth = 300;

void addHead(Layer &layer, const Shot &shot, const Position &position, int seat)
{
    const Curve &curve = position.curves[seat];
    const Camera &camera = shot.camera;
    const QColor colour = shot.briefing.seats[seat].colour;
    const QPointF head = camera.map(curve.head.at(shot.frame.blend));
    if (curve.isDrawing()) {
        const QPointF lastPoint = camera.map(position.trails.of(seat).back().place);
        layer.add(Line{{lastPoint, head}, colour, camera.map(drawnTrailWidth)});
    }
    layer.add(Glow{head, camera.map(drawnHeadRadius) * 4, colour});
    layer.add(Dot{head, camera.map(drawnHeadRadius), theme().highlight});
}

/// Says whose curve it is, on the side of the diagonal that the curve is not heading for.
void addNameTag(Layer &layer, const Shot &shot, const Curve &curve, const SeatLabel &seat)
{
    constexpr QSizeF size(190, 52);
    const QRectF field = shot.camera.field();
    const QPointF head = shot.camera.map(curve.head.position);
    const Vec2 heading = curve.heading.direction();
    const double roomNeeded = 120;
    const bool toTheRight = head.x() - field.left() < roomNeeded
                            || (heading.y > heading.x && field.right() - head.x() > roomNeeded);

    QRectF tag(head + (toTheRight ? QPointF(26, -44) : QPointF(-26 - size.width(), -8)), size);
    tag.moveTop(qBound(field.top(), tag.top(), field.bottom() - size.height()));
    tag &= grown(field, -4);
    const Qt::AlignmentFlag towardsHead = toTheRight ? Qt::AlignLeft : Qt::AlignRight;
    layer.add(Label{tag.adjusted(0, 0, 0, -26), seat.name, theme().name, seat.colour, towardsHead});
    if (seat.isPerson()) {
        layer.add(Ring{head, 24, seat.colour});
        hud::addKeysOrRole(layer, tag.adjusted(0, 26, 0, 0), seat, towardsHead);
    }
}

void addStandings(Layer &layer, hud::Panel &panel, const Shot &shot, const Position &position)
{
    const std::vector<int> &scores = position.scores;
    const std::vector<int> order = seatsByScore(scores);

    for (const int index : order) {
        const SeatLabel &seat = shot.briefing.seats[index];
        const QRectF row = panel.take(28);
        layer.add(Dot{{row.left() + 6, row.center().y()}, 6, seat.colour});
        layer.add(Label{row.adjusted(20, 0, -56, 0), seat.name, theme().name,
                        position.curves[index].alive ? theme().text : theme().muted});
        layer.add(Label{row.adjusted(row.width() - 52, 0, 0, 0), hud::number(scores[index]),
                        theme().smallFigure, seat.colour, Qt::AlignRight});
        hud::addProgress(layer, panel.take(4), 1.0 * scores[index] / std::max(1, scores[order[0]]),
                         seat.colour);
        hud::addKeysOrRole(layer, panel.take(44).adjusted(0, 6, 0, -14), seat, Qt::AlignLeft);
    }
}

} // namespace

QMarginsF View::hudMargins() const
{
    return {0, 0, panelWidth + hud::spacing, 0};
}

void View::drawField(Scene &scene, const Shot &shot)
{
    const auto &game = shot.frame.match.game<Kurve>();
    const Position &position = game.position();
    hud::addField(scene.still, shot, theme().field, mixed(theme().field, theme().highlight, 0.6));
    m_trails.addTo(scene, shot, position);
    for (int seat = 0; seat < game.seatCount(); ++seat) {
        if (position.curves[seat].alive)
            addHead(scene.moving, shot, position, seat);
    }
}

void View::drawHud(Scene &scene, const Shot &shot) const
{
    const auto &game = shot.frame.match.game<Kurve>();
    const Position &position = game.position();

    hud::Panel panel(scene.still, shot, Qt::RightEdge, panelWidth);
    panel.addFigure(tr("Round"), hud::number(position.round));
    addStandings(scene.still, panel, shot, position);
    panel.skipToLast(44);
    for (const QString &line : {tr("To win: at least %Ln round(s)", nullptr, game.minimumRounds()),
                                tr("and a lead of %Ln point(s)", nullptr, Kurve::leadToWin)})
        scene.still.add(Label{panel.take(22), line, theme().note, theme().muted});

    if (position.phase == Phase::LaidOut) {
        for (int seat = 0; seat < game.seatCount(); ++seat)
            addNameTag(scene.moving, shot, position.curves[seat], shot.briefing.seats[seat]);
    } else if (shot.frame.match.status().waiting) {
        const auto survivor = std::ranges::find_if(position.curves, &Curve::alive);
        if (survivor == position.curves.end()) {
            hud::addBanner(scene.moving, shot, tr("Nobody survives"), theme().text);
        } else {
            const SeatLabel &seat = shot.briefing.seats[survivor - position.curves.begin()];
            hud::addBanner(scene.moving, shot, tr("%1 wins the round").arg(seat.name), seat.colour);
        }
    }
}

} // namespace arcade::kurve
