#include "ui/canvas/stage.h"

#include "ui/canvas/hud.h"
#include "ui/canvas/shapes.h"

namespace arcade {
namespace {

/// Every scene is at least this many units wide and high, so views can lay out in fixed figures.
constexpr QSizeF smallestScene(1120, 680);

constexpr Ticks timeToReadGoal = std::chrono::seconds(3);

} // namespace

Stage::Stage(std::unique_ptr<GameView> view, Briefing briefing)
    : m_view(std::move(view)), m_briefing(std::move(briefing))
{}

void Stage::setBriefing(Briefing briefing)
{
    m_briefing = std::move(briefing);
    m_stamp.reset();
}

Scene Stage::compose(const Frame &frame, QSize size, qreal pixelRatio)
{
    m_stamp = stampOf(frame);
    m_unit = std::min(size.width() / smallestScene.width(), size.height() / smallestScene.height());
    Scene scene{{size, pixelRatio, m_unit}};
    const QRectF room = grown(scene.viewport.area(), -hud::spacing);
    m_camera = Camera(frame.match.fieldSize(), room - m_view->hudMargins(frame.match));

    const Shot shot{frame, m_briefing, m_camera, room};
    m_effects.drawTrails(scene.moving, shot, m_view->tracers(shot));
    m_view->drawField(scene, shot);
    m_view->drawHud(scene, shot);
    m_effects.draw(scene.moving, shot);
    scene.shake = (m_effects.shake(shot) * m_unit).toPoint();
    // The figures beside the field stay readable, and need no repainting.
    scene.shaken = grown(m_camera.field(), hud::borderWidth + Effects::widestShake);
    if (!m_briefing.goal.isEmpty() && frame.now < timeToReadGoal && !frame.isPaused)
        hud::addGoal(scene.moving, shot, m_view->goalHeight(frame.match));
    if (frame.count > 0) {
        const QRectF field = m_camera.field();
        const QPointF share = m_view->countdownPlace(frame.match);
        const QPointF offset(share.x() * field.width(), share.y() * field.height());
        hud::addCountdown(scene.moving, field.topLeft() + offset, frame.count);
    }
    return scene;
}

Scene Stage::composeField(const Frame &frame, QSize size, qreal pixelRatio)
{
    m_unit = 0.5;
    Scene scene{{size, pixelRatio, m_unit}};
    const QRectF room = grown(scene.viewport.area(), -hud::spacing / 2);
    m_camera = Camera(frame.match.fieldSize(), room);
    m_view->drawField(scene, {frame, m_briefing, m_camera, room});
    return scene;
}

std::optional<std::size_t> Stage::stampOf(const Frame &frame) const
{
    const std::optional<std::size_t> own = m_view->stamp(frame.match);
    if (!own || m_effects.areRunning(frame.now))
        return std::nullopt;
    return qHashMulti(*own, frame.count, frame.isPaused, frame.now < timeToReadGoal);
}

} // namespace arcade
