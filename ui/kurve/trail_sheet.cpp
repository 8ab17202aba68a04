#include "ui/kurve/trail_sheet.h"

#include "ui/canvas/shapes.h"
#include "ui/canvas/sprite.h"
#include "ui/canvas/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace arcade::kurve {
namespace {

struct Sheet
{
    QRectF area;
    const QPixmap *pixels;

    QRectF bounds() const { return area; }
    void paint(QPainter &painter) const { drawUnscaled(painter, area.topLeft(), *pixels); }
    bool operator==(const Sheet &) const = default;
};

} // namespace

void TrailSheet::addTo(Scene &scene, const Shot &shot, const Position &position)
{
    if (shot.camera != m_camera || scene.viewport != m_viewport || !canContinue(position)) {
        m_camera = shot.camera;
        m_viewport = scene.viewport;
        m_pixels = QPixmap((m_camera.field().size() * m_viewport.devicePixelsPerUnit()).toSize());
        m_pixels.setDevicePixelRatio(m_viewport.pixelRatio);
        m_pixels.fill(Qt::transparent);
        m_inked.assign(position.curves.size(), {});
        scene.moving.touch(m_camera.field());
    }

    for (int seat = 0; seat < std::ssize(m_inked); ++seat) {
        Inked &inked = m_inked[seat];
        const std::span<const TrailPoint> trail = position.trails.of(seat);
        const QColor colour = shot.briefing.seats[seat].colour;
        if (trail.size() > inked.points) {
            const std::size_t from = std::max<std::size_t>(inked.points, 1) - 1;
            scene.moving.touch(ink(trail.subspan(from), colour, false));
            inked.points = trail.size();
            inked.lastPoint = trail.back().place;
        }
        if (!position.curves[seat].alive && !std::exchange(inked.dimmed, true))
            scene.moving.touch(ink(trail, mixed(colour, theme().field, 0.45), true));
    }
    scene.moving.add(Sheet{m_camera.field(), &m_pixels});
}

bool TrailSheet::canContinue(const Position &position) const
{
    for (int seat = 0; seat < std::ssize(m_inked); ++seat) {
        const Inked &inked = m_inked[seat];
        const std::span<const TrailPoint> trail = position.trails.of(seat);
        if (trail.size() < inked.points || (inked.dimmed && position.curves[seat].alive)
            || (inked.points > 0 && trail[inked.points - 1].place != inked.lastPoint))
            return false;
    }
    return true;
}

QRectF TrailSheet::ink(std::span<const TrailPoint> points, const QColor &colour, bool recolours)
{
    QPainterPath path(m_camera.map(points.front().place));
    for (const TrailPoint &point : points.subspan(1)) {
        if (point.joinsPrevious)
            path.lineTo(m_camera.map(point.place));
        else
            path.moveTo(m_camera.map(point.place));
    }

    QPainter painter(&m_pixels);
    painter.setRenderHint(QPainter::Antialiasing, !recolours);
    painter.scale(m_viewport.unit, m_viewport.unit);
    painter.translate(-snapped(painter, m_camera.field()).topLeft());
    double width = m_camera.map(drawnTrailWidth);
    if (recolours) {
        // Keeps the ink's own soft edge, and reaches just far enough to cover it.
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        width += 2 / m_viewport.devicePixelsPerUnit();
    }
    painter.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    return grown(path.controlPointRect(), width / 2);
}

} // namespace arcade::kurve
