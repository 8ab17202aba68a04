#include "ui/kurve/view.h"

#include "ui/canvas/hud.h"
#include "ui/canvas/label.h"
#include "ui/canvas/mark.h"
#include "ui/canvas/shapes.h"
#include "ui/kurve/power_up_icon.h"
#include "ui/kurve/scoreboard.h"

namespace arcade::kurve {
namespace {

/// Four strips along the inside of `area`, which do not overlap.
std::array<QRectF, 4> rimOf(const QRectF &area, double width)
{
    const QRectF inner = grown(area, -width);
    return {QRectF(area.topLeft(), QPointF(area.right(), inner.top())),
            QRectF(QPointF(area.left(), inner.bottom()), area.bottomRight()),
            QRectF(QPointF(area.left(), inner.top()), inner.bottomLeft()),
            QRectF(inner.topRight(), QPointF(area.right(), inner.bottom()))};
}

/// The ground that the walls have passed over. In bands, of which a move changes only the last.
void addLostGround(Layer &layer, const QRectF &field, double inset, double opacity)
{
    constexpr double bandWidth = 24;
    const QColor lost = withOpacity(mixed(theme().field, theme().bad, 0.18), opacity);
    for (int band = 0; band * bandWidth < inset; ++band) {
        const double depth = band * bandWidth;
        for (const QRectF &strip : rimOf(grown(field, -depth), std::min(bandWidth, inset - depth)))
            layer.add(Box{strip, lost});
    }
}

void addWalls(Layer &layer, const Shot &shot, const Kurve &game)
{
    const Round &round = game.round();

    const QRectF field = shot.camera.field();
    // In whole steps, so that they need painting less often.
    const double inset = std::floor(shot.camera.map(round.arena.min.x));

    constexpr double thickness = 2;
    // Where the walls will move back, the trails beneath must stay in sight.
    addLostGround(layer, field, inset - thickness, game.rules().closingSpeed > 0 ? 1 : 0.8);

    for (const QRectF &wall : rimOf(grown(field, thickness - inset), thickness)) {
        if (round.wraps(game.rules()))
            layer.add(Dashes{wall, theme().accent});
        else
            layer.add(Box{wall, mixed(theme().field, theme().highlight, 0.6)});
    }
}

void addHead(Layer &layer, const Shot &shot, const Kurve &game, int seat)
{
    const Curve &curve = game.round().curves[seat];
    const Camera &camera = shot.camera;
    const QColor colour = shot.briefing.seats[curve.traits.colour].colour;
    const QPointF head = camera.map(curve.head.at(shot.frame.blend));
    const double radius = camera.map(drawnHeadRadius(curve.traits.radius));
    if (curve.drawing) {
        const QPointF lastPoint = camera.map(game.round().trails.of(seat).back().place);
        layer.add(
            Line{{lastPoint, head}, colour, camera.map(drawnTrailWidth(curve.traits.radius))});
    }
    layer.add(Glow{head, radius + camera.map(11), colour});
    layer.add(Dot{head, radius, curve.traits.reversed ? theme().accent : theme().highlight});

    if (theme().hasMarks)
        layer.add(Mark{head + QPointF(radius + 11, -radius - 11), 5.5, colour,
                       shot.briefing.seats[curve.traits.colour].mark});

    double ringRadius = radius + 7;
    for (const Spell &spell : game.round().spells.all()) {
        if (!spell.affects(seat, game.rules()))
            continue;
        const double share =
            toSeconds(spell.time.remaining()) / toSeconds(specOf(spell.kind).duration);
        layer.add(Arc{head, ringRadius, share, colourOf(spell.kind)});
        ringRadius += 4;
    }
}

void addHeadingArrow(Layer &layer, QPointF head, Angle heading, const QColor &colour)
{
    const auto towards = [heading](double turn, double distance) {
        const Vec2 offset = (heading + Angle{turn}).direction() * distance;
        return QPointF(offset.x, offset.y);
    };
    const QPointF tip = head + towards(0, 40);
    for (const double turn : {140, -140})
        layer.add(Line{{tip, tip + towards(turn, 11)}, colour, 3});
}

/// Says whose curve it is, on the side that the curve is not heading for.
void addNameTag(Layer &layer, const Shot &shot, const Kurve &game, int seat)
{
    const Curve &curve = game.round().curves[seat];
    const SeatLabel &label = shot.briefing.seats[seat];
    const QRectF field = grown(shot.camera.field(), -4);
    const QPointF head = shot.camera.map(curve.head.position);
    const Vec2 heading = curve.heading.direction();
    addHeadingArrow(layer, head, curve.heading, label.colour);

    QRectF tag(0, 0, 170, label.isPerson() ? 50 : 24);
    Qt::AlignmentFlag alignment = Qt::AlignHCenter;
    if (game.rules().startsOnDiagonal) {
        // Beside the diagonal, where no other start can be.
        constexpr double roomNeeded = 120;
        const bool toTheRight = head.x() - field.left() < roomNeeded
                                || (heading.y > heading.x && field.right() - head.x() > roomNeeded);
        tag.moveCenter(head + QPointF(28 + tag.width() / 2, -14) * (toTheRight ? 1 : -1));
        alignment = toTheRight ? Qt::AlignLeft : Qt::AlignRight;
    } else {
        tag.moveCenter(head - QPointF(0, signOf(heading.y) * (26 + tag.height() / 2)));
        tag.moveLeft(qBound(field.left(), tag.left(), field.right() - tag.width()));
    }
    tag.moveTop(qBound(field.top(), tag.top(), field.bottom() - tag.height()));
    tag &= field;

    layer.add(Label{{tag.topLeft(), QSizeF(tag.width(), 24)},
                    label.name,
                    theme().name,
                    label.colour,
                    alignment});
    if (label.isPerson()) {
        layer.add(Ring{head, 23, label.colour});
        hud::addKeysOrRole(layer, tag.adjusted(0, 26, 0, 0), label, alignment);
    }
}

} // namespace

QMarginsF View::hudMargins(const Match & /*match*/) const
{
    return {0, 0, Scoreboard::width + hud::spacing, 0};
}

void View::drawField(Scene &scene, const Shot &shot)
{
    const auto &game = shot.frame.match.game<Kurve>();
    m_trails.addTo(scene, shot, game.round());
    addWalls(scene.moving, shot, game);
    for (const Pickup &pickup : game.round().pickups)
        scene.moving.add(PowerUpIcon{shot.camera.map(pickup.place),
                                     shot.camera.map(Pickup::radius + 1), pickup.kind});
    for (int seat = 0; seat < game.rules().seatCount(); ++seat) {
        if (game.round().curves[seat].alive)
            addHead(scene.moving, shot, game, seat);
    }
}

void View::drawHud(Scene &scene, const Shot &shot) const
{
    const auto &game = shot.frame.match.game<Kurve>();
    const Status &status = shot.frame.match.status();
    Scoreboard::addTo(scene.still, shot);

    if (shot.frame.isSlowMotion) {
        hud::addHint(scene.moving, shot, tr("Skip slow motion"));
    } else if (game.position().phase == Phase::LaidOut) {
        for (int seat = 0; seat < game.rules().seatCount(); ++seat)
            addNameTag(scene.moving, shot, game, seat);
    } else if (status.hurrying) {
        hud::addHint(scene.moving, shot, tr("Fast forward"));
    } else if (status.waiting) {
        const std::vector<Curve> &curves = game.round().curves;
        const auto survivor = std::ranges::find_if(curves, &Curve::alive);
        // Away from the crash that everyone wants to see, which ended the longest ride.
        const Curve last = std::ranges::max(
            curves, {}, [](const Curve &curve) { return curve.alive ? 0 : curve.travelled; });
        const double height = last.head.position.y < game.fieldSize().y / 2 ? 0.86 : 0.14;
        if (survivor == curves.end()) {
            hud::addBanner(scene.moving, shot, tr("Nobody survives"), theme().text, height);
        } else {
            const SeatLabel &seat = shot.briefing.seats[survivor - curves.begin()];
            const QString name = seat.team.isEmpty() ? seat.name : seat.team;
            hud::addBanner(scene.moving, shot, tr("%1 wins the round").arg(name), seat.colour,
                           height);
        }
    }
}

QPointF View::countdownPlace(const Match &match) const
{
    // Off the diagonal and above all scattered starts.
    return match.game<Kurve>().rules().startsOnDiagonal ? QPointF(0.85, 0.15)
                                                        : QPointF(0.935, 0.085);
}

} // namespace arcade::kurve
