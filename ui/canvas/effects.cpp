#include "ui/canvas/effects.h"

#include "ui/canvas/effect_shapes.h"
#include "ui/canvas/label.h"
#include "ui/figures.h"

namespace arcade {
namespace {

using Kind = Event::Kind;

constexpr Ticks lifetime = Frames(27);
constexpr Ticks trailTime = Frames(8);
constexpr Ticks shakeTime = Frames(12);
/// More than three flashes a second can cause seizures.
constexpr Ticks betweenFlashes = Frames(21);
/// In a storm nobody misses the oldest effects, or the trails.
constexpr qsizetype mostEffects = 48;
constexpr qsizetype mostTrails = 4;

bool isFlash(const Event &event)
{
    return event.kind == Kind::Clear || event.kind == Kind::Blast;
}

bool isOnlyHeard(const Event &event)
{
    return event.points == 0
           && std::ranges::count(std::array{Kind::Landing, Kind::Bounce, Kind::Shot, Kind::Shift,
                                            Kind::Turn, Kind::Swap},
                                 event.kind)
                  > 0;
}

void addRisingPoints(Layer &layer, const Shot &shot, const Event &event, double progress)
{
    const QRectF field = shot.camera.field();
    QRectF area(0, 0, 86, 26);
    // Near the ceiling there is no room to rise.
    const QPointF origin = shot.camera.map(event.at);
    const double direction = origin.y() - field.top() < 80 ? 1 : -1;
    area.moveCenter(
        origin + QPointF(0, direction * (22 + (theme().isCalm ? 0 : 26 * easedOut(progress)))));
    area.moveLeft(qBound(field.left(), area.left(), field.right() - area.width()));
    layer.add(FadingText{area, signedFigure(event.points),
                         event.points < 0 ? theme().bad : theme().good, 3 * (1 - progress)});
}

void addMotion(Layer &layer, const Shot &shot, const Event &event, double progress, bool mayFlash)
{
    const QPointF centre = shot.camera.map(event.at);
    const QRectF area = shot.camera.map(Rect::around(event.at, event.size));
    const QColor colour = event.colour ? theme().palette.at(*event.colour)
                                       : shot.briefing.seats.at(event.seat).colour;
    const double strength = 1 - easedOut(progress);
    switch (event.kind) {
    case Kind::Return:
        return layer.add(Sparks{centre, 26, 6, colour, progress});
    case Kind::Hit:
        return layer.add(Sparks{centre, 16 + area.width() / 2, 12, colour, progress});
    case Kind::Crash:
        return layer.add(Sparks{centre, 56, 18, colour, progress});
    case Kind::Penalty:
        return layer.add(Sparks{centre, 26, 6, theme().bad, progress});
    case Kind::Gain:
        return layer.add(Sparks{centre, 40, 10, theme().good, progress});
    case Kind::Milestone:
        return layer.add(Sparks{centre, 130, 30, theme().highlight, progress});
    case Kind::Drop:
        if (progress < 0.4)
            layer.add(Streak{area, withOpacity(colour, 0.3 * (1 - progress / 0.4))});
        return;
    case Kind::Clear:
        if (mayFlash)
            return layer.add(Box{area, withOpacity(theme().text, 0.7 * strength)});
        return layer.add(Sparks{centre, area.width() / 2, 8, theme().text, progress});
    case Kind::Blast:
        // In few shades, so that they stay cached.
        if (mayFlash)
            layer.add(Glow{centre, area.width() * 0.6,
                           withOpacity(theme().palette[1], std::ceil(4 * strength) / 4)});
        return;
    default:
        return;
    }
}

} // namespace

void Effects::start(const Events &events, Ticks now)
{
    m_effects.removeIf([now](const Effect &effect) { return now - effect.start >= lifetime; });
    const bool mayFlash = !m_lastFlash || now - *m_lastFlash >= betweenFlashes;
    for (const Event &event : events) {
        if (mayFlash && isFlash(event))
            m_lastFlash = now;
        if (!isOnlyHeard(event))
            m_effects.append({event, now, mayFlash});
    }
    m_effects.remove(0, std::max<qsizetype>(0, m_effects.size() - mostEffects));
}

bool Effects::areRunning(Ticks now) const
{
    return !m_effects.isEmpty() && now - m_effects.last().start < lifetime;
}

void Effects::drawTrails(Layer &layer, const Shot &shot, const QList<Tracer> &balls)
{
    const Ticks now = shot.frame.now;
    m_traces.removeIf(
        [now](const Trace &trace) { return now < trace.time || now - trace.time >= trailTime; });
    if (theme().isCalm)
        return;
    for (const auto &[ball, time] : std::as_const(m_traces)) {
        const double left = 1 - toSeconds(now - time) / toSeconds(trailTime);
        if (time < now)
            layer.add(Afterimage{shot.camera.map(ball.place),
                                 shot.camera.map(ball.radius) * (0.3 + 0.6 * left),
                                 withOpacity(ball.colour, 0.3 * left)});
    }
    if (balls.size() <= mostTrails
        && (m_traces.isEmpty() || now - m_traces.last().time >= Frames(1))) {
        for (const Tracer &ball : balls)
            m_traces.append({ball, now});
    }
}

void Effects::draw(Layer &layer, const Shot &shot) const
{
    for (const auto &[event, start, mayFlash] : m_effects) {
        const double progress = toSeconds(shot.frame.now - start) / toSeconds(lifetime);
        if (progress >= 1 || shot.frame.isPaused)
            continue;
        if (!theme().isCalm)
            addMotion(layer, shot, event, progress, mayFlash);
        if (event.points != 0)
            addRisingPoints(layer, shot, event, progress);
    }
}

QPointF Effects::shake(const Shot &shot) const
{
    // Only for a person's own crash: everyone else is still steering.
    for (const Effect &effect : m_effects) {
        const Ticks age = shot.frame.now - effect.start;
        if (effect.event.kind != Kind::Crash || age >= shakeTime || theme().isCalm
            || shot.frame.isPaused || !shot.briefing.seats.at(effect.event.seat).isPerson())
            continue;
        const int beat = age / Frames(2);
        const double strength = 1 - toSeconds(beat * Frames(2)) / toSeconds(shakeTime);
        return QLineF::fromPolar(widestShake * strength, 150 * beat).p2();
    }
    return {};
}

} // namespace arcade
