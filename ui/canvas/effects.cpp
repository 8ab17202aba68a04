#include "ui/canvas/effects.h"

#include "ui/canvas/hud.h"
#include "ui/canvas/label.h"
#include "ui/canvas/shapes.h"

#include <QPainter>

namespace arcade {
namespace {

constexpr Ticks lifetime = Frames(27);

double easedOut(double progress)
{
    return 1 - (1 - progress) * (1 - progress);
}

struct Sparks
{
    QPointF centre;
    double reach;
    int count;
    QColor colour;
    double progress;

    static constexpr double largest = 3;

    QRectF bounds() const { return squareAround(centre, reach * easedOut(progress) + largest); }

    void paint(QPainter &painter) const
    {
        // The golden angle scatters them evenly without looking regular.
        for (int spark = 0; spark < count; ++spark) {
            const double share = 0.35 + 0.65 * (spark * 7 % count) / count;
            const QLineF flight =
                QLineF::fromPolar(reach * share * easedOut(progress), centre.x() + spark * 137.5);
            Dot{centre + flight.p2(), largest * (1 - progress * share),
                withOpacity(colour, 2 * (1 - progress))}
                .paint(painter);
        }
    }

    bool operator==(const Sparks &) const = default;
};

void addRisingPoints(Layer &layer, const Shot &shot, const Event &event, double progress)
{
    const QRectF field = shot.camera.field();
    QRectF area(0, 0, 76, 26);
    // Near the ceiling there is no room to rise.
    const QPointF origin = shot.camera.map(event.at);
    const double direction = origin.y() - field.top() < 80 ? 1 : -1;
    area.moveCenter(origin + QPointF(0, direction * (22 + 26 * easedOut(progress))));
    area.moveLeft(qBound(field.left(), area.left(), field.right() - area.width()));
    const QColor colour = event.points < 0 ? theme().bad : theme().good;
    layer.add(Label{area, hud::signedNumber(event.points), theme().name,
                    withOpacity(colour, 3 * (1 - progress)), Qt::AlignHCenter});
}

} // namespace

void Effects::start(const Events &events, Ticks now)
{
    m_effects.removeIf([now](const Effect &effect) { return now - effect.start >= lifetime; });
    for (const Event &event : events)
        m_effects.append({event, now});
    // In a storm nobody misses the oldest.
    constexpr qsizetype mostEffects = 48;
    m_effects.remove(0, std::max<qsizetype>(0, m_effects.size() - mostEffects));
}

void Effects::draw(Layer &layer, const Shot &shot) const
{
    for (const auto &[event, start] : m_effects) {
        const double progress = toSeconds(shot.frame.now - start) / toSeconds(lifetime);
        if (progress >= 1)
            continue;

        const QPointF centre = shot.camera.map(event.at);
        const QRectF area = shot.camera.map(Rect::around(event.at, event.size));
        const QColor colour = event.colour ? theme().palette.at(*event.colour)
                                           : shot.briefing.seats.at(event.seat).colour;
        switch (event.kind) {
        case Event::Kind::Return:
            layer.add(Sparks{centre, 26, 6, colour, progress});
            break;
        case Event::Kind::Hit:
            layer.add(Sparks{centre, 16 + area.width() / 2, 12, colour, progress});
            break;
        case Event::Kind::Crash:
            layer.add(Sparks{centre, 56, 18, colour, progress});
            break;
        case Event::Kind::Penalty:
            layer.add(Sparks{centre, 26, 6, theme().bad, progress});
            break;
        case Event::Kind::Clear:
            layer.add(Box{area, withOpacity(theme().text, 0.7 * (1 - easedOut(progress)))});
            break;
        case Event::Kind::Blast:
            layer.add(Glow{centre, area.width() * 0.6,
                           withOpacity(theme().highlight, std::ceil(4 * (1 - progress)) / 4)});
            break;
        case Event::Kind::Gain:
            layer.add(Sparks{centre, 40, 10, theme().good, progress});
            break;
        case Event::Kind::Bounce:
        case Event::Kind::Shot:
        case Event::Kind::Milestone:
        case Event::Kind::Landing:
            break;
        }
        if (event.points != 0)
            addRisingPoints(layer, shot, event, progress);
    }
}

} // namespace arcade
