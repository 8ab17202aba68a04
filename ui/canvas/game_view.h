#pragma once

#include "ui/canvas/briefing.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/frame.h"
#include "ui/canvas/scene.h"

#include <QMarginsF>

namespace arcade {

/// Everything that a view draws from.
struct Shot
{
    const Frame &frame;
    const Briefing &briefing;
    const Camera &camera;
    /// The scene without its outer margin.
    QRectF room;
};

/// A ball that leaves a trail, in field units.
struct Tracer
{
    Vec2 place;
    double radius;
    QColor colour;
};

/// Describes one game's picture. It draws correctly from any state, whatever it drew before.
class GameView
{
public:
    virtual ~GameView() = default;

    /// The room that drawHud() needs around the field, in scene units.
    virtual QMarginsF hudMargins(const Match &match) const = 0;
    virtual void drawField(Scene &scene, const Shot &shot) = 0;
    virtual void drawHud(Scene &scene, const Shot &shot) const = 0;

    /// For a game that moves in jumps: a number that changes whenever its picture does, so that the
    /// frames in between cost nothing.
    virtual std::optional<std::size_t> stamp(const Match & /*match*/) const { return std::nullopt; }
    virtual QList<Tracer> tracers(const Shot & /*shot*/) const { return {}; }

    /// Where a newcomer is told the goal, as a share of the field's height.
    virtual double goalHeight(const Match & /*match*/) const { return 0.95; }
    /// Where a countdown hides nothing, in shares of the field's width and height.
    virtual QPointF countdownPlace(const Match & /*match*/) const { return {0.5, 0.3}; }
};

} // namespace arcade
