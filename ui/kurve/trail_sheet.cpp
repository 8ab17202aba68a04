#include "ui/kurve/trail_sheet.h"

#include "ui/canvas/mark.h"
#include "ui/canvas/shapes.h"
#include "ui/canvas/sprite.h"
#include "ui/canvas/strokes.h"
#include "ui/canvas/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace arcade::kurve {
namespace {

struct Sheet
{
    QRectF area;
    const QImage *pixels;

    QRectF bounds() const { return area; }
    QRectF solid() const { return area; }
    void paint(QPainter &painter) const { drawUnscaled(painter, area.topLeft(), *pixels); }
    bool operator==(const Sheet &) const = default;
};

QColor inkOf(const SeatLabel &seat, bool isDimmed)
{
    return mixed(seat.colour, theme().field, isDimmed ? 0.45 : 0);
}

} // namespace

void TrailSheet::addTo(Scene &scene, const Shot &shot, const Round &round)
{
    const bool isNew =
        shot.camera != m_camera || scene.viewport != m_viewport || !canContinue(round);
    if (isNew) {
        m_camera = shot.camera;
        m_viewport = scene.viewport;
        const qreal scale = m_viewport.devicePixelsPerUnit();
        const QPoint extent = (m_camera.field().bottomRight() * scale).toPoint()
                              - (m_camera.field().topLeft() * scale).toPoint();
        // Fresh memory would cost a new round its first frame on a large screen.
        if (const QSize size(extent.x(), extent.y()); size != m_pixels.size())
            m_pixels = QImage(size, QImage::Format_RGB32);
        m_pixels.setDevicePixelRatio(m_viewport.pixelRatio);
        m_pixels.fill(theme().field);
        m_inked.assign(round.curves.size(), {});
        scene.moving.touch(m_camera.field());
    }

    for (int seat = 0; seat < std::ssize(m_inked); ++seat) {
        Inked &inked = m_inked[seat];
        const std::span<const TrailPoint> trail = round.trails.of(seat);
        if (trail.size() > inked.bookmark.count)
            ink(scene.moving, shot, trail, inked.bookmark.count, Ink::Fresh);
        inked.bookmark = Bookmark::atEndOf(trail);
        if (!round.curves[seat].alive)
            dim(scene.moving, shot, trail, inked, isNew || shot.frame.isLast);
    }
    scene.moving.add(Sheet{m_camera.field(), &m_pixels});
}

bool TrailSheet::canContinue(const Round &round) const
{
    for (int seat = 0; seat < std::ssize(m_inked); ++seat) {
        const Inked &inked = m_inked[seat];
        if (!inked.bookmark.isIn(round.trails.of(seat))
            || (inked.crashTime && round.curves[seat].alive))
            return false;
    }
    return true;
}

void TrailSheet::dim(Layer &layer, const Shot &shot, std::span<const TrailPoint> trail,
                     Inked &inked, bool atOnce)
{
    constexpr std::size_t pointsPerTick = 20;
    const Ticks age = shot.frame.now - inked.crashTime.value_or(shot.frame.now);
    inked.crashTime = shot.frame.now - age;
    const std::size_t reach = atOnce || age < Ticks::zero()
                                  ? trail.size()
                                  : std::min(trail.size(), pointsPerTick * age.count());
    if (reach > inked.dimmed)
        ink(layer, shot, trail.first(trail.size() - std::exchange(inked.dimmed, reach)),
            trail.size() - reach, Ink::Dimming);
}

void TrailSheet::ink(Layer &layer, const Shot &shot, std::span<const TrailPoint> trail,
                     std::size_t from, Ink kind)
{
    QPainter painter(&m_pixels);
    painter.setRenderHint(QPainter::Antialiasing, kind == Ink::Fresh);
    // Dimming only moves ink towards the field's colour, so it keeps the ink's own soft edge. It
    // reaches just far enough to cover that.
    const double overlap = kind == Ink::Dimming ? 2 / m_viewport.devicePixelsPerUnit() : 0;
    if (kind == Ink::Dimming)
        painter.setCompositionMode(theme().field.lightnessF() < 0.5
                                       ? QPainter::CompositionMode_Darken
                                       : QPainter::CompositionMode_Lighten);
    painter.scale(m_viewport.unit, m_viewport.unit);
    painter.translate(-snapped(painter, m_camera.field()).topLeft());

    if (theme().hasMarks)
        addBeads(painter, layer, shot, trail, from, kind);

    // One stroke for each unbroken run of the same colour and thickness.
    while (from < trail.size()) {
        const TrailPoint &first = trail[from];
        QPainterPath path(m_camera.map(trail[from - (first.joinsPrevious ? 1 : 0)].place));
        do {
            path.lineTo(m_camera.map(trail[from].place));
        } while (++from < trail.size() && trail[from].joinsPrevious
                 && trail[from].colour == first.colour && trail[from].radius == first.radius);

        const QColor colour = inkOf(shot.briefing.seats[first.colour], kind == Ink::Dimming);
        const double width = m_camera.map(drawnTrailWidth(first.radius)) + overlap;
        painter.strokePath(path, icon::pen(colour, width));
        layer.touch(grown(path.controlPointRect(), width / 2));
    }
}

void TrailSheet::addBeads(QPainter &painter, Layer &layer, const Shot &shot,
                          std::span<const TrailPoint> trail, std::size_t from, Ink kind) const
{
    constexpr std::size_t pointsPerBead = 14;
    for (std::size_t index = from; index < trail.size(); ++index) {
        const TrailPoint &point = trail[index];
        if (index % pointsPerBead != 1 || !point.deadly)
            continue;
        const SeatLabel &seat = shot.briefing.seats[point.colour];
        const Mark bead{m_camera.map(point.place), m_camera.map(point.radius) + 4.5,
                        inkOf(seat, kind == Ink::Dimming), seat.mark};
        bead.paint(painter);
        layer.touch(bead.bounds());
    }
}

} // namespace arcade::kurve
