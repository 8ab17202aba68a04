#include "ui/canvas/compositor.h"

#include "ui/canvas/theme.h"

#include <QPainter>

namespace arcade {
namespace {

/// Covers antialiasing, and shapes that snap to whole pixels.
constexpr QMargins fringe{2, 2, 2, 2};

qint64 areaOf(const QRect &patch)
{
    return qint64{patch.width()} * patch.height();
}

/// Joins `patch` with all that it overlaps, since few plain rectangles paint and flush faster than
/// an exact outline. But not if that adds much: four walls are far less than the field within.
void mergeInto(QList<QRect> &patches, QRect patch)
{
    constexpr qint64 mostAddedPixels = 10'000;
    const auto absorb = [&patch](const QRect &other) {
        const bool joins =
            other.intersects(patch)
            && areaOf(patch | other) <= areaOf(patch) + areaOf(other) + mostAddedPixels;
        if (joins)
            patch |= other;
        return joins;
    };
    while (patches.removeIf(absorb) > 0) {
    }
    patches.append(patch);
}

} // namespace

QRegion Compositor::present(Scene scene)
{
    const Scene earlier = std::exchange(m_scene, std::move(scene));
    const Viewport &viewport = m_scene.viewport;
    QList<QRectF> changes{viewport.area()};
    if (viewport == earlier.viewport) {
        changes = m_scene.still.changesSince(earlier.still);
    } else {
        m_backdrop = QPixmap(viewport.size * viewport.pixelRatio);
        m_backdrop.setDevicePixelRatio(viewport.pixelRatio);
    }

    if (!changes.isEmpty()) {
        QPainter painter(&m_backdrop);
        for (const QRect &patch : toPatches(changes)) {
            painter.setClipRect(patch);
            for (const QRect &bare : showingThrough(m_scene.still, patch))
                painter.fillRect(bare, theme().window);
            paintLayer(painter, m_scene.still, patch);
        }
    }

    changes += m_scene.moving.changesSince(earlier.moving);
    if (!m_scene.shake.isNull() || !earlier.shake.isNull())
        changes.append(m_scene.shaken);
    QRegion stale;
    for (const QRect &patch : toPatches(changes))
        stale += patch;
    return stale;
}

void Compositor::paint(QPainter &painter, const QRegion &exposed) const
{
    const QRect shaken = m_scene.shake.isNull() ? QRect() : toPixels(m_scene.shaken);
    paintShifted(painter, exposed - shaken, {});
    paintShifted(painter, exposed & shaken, m_scene.shake);
}

QImage Compositor::render(Scene scene)
{
    const Viewport viewport = scene.viewport;
    Compositor compositor;
    const QRegion everything = compositor.present(std::move(scene));
    QImage image(viewport.size * viewport.pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(viewport.pixelRatio);
    QPainter painter(&image);
    compositor.paint(painter, everything);
    return image;
}

QRect Compositor::toPixels(const QRectF &area) const
{
    const qreal unit = m_scene.viewport.unit;
    return QRectF(area.topLeft() * unit, area.size() * unit).toAlignedRect();
}

QList<QRect> Compositor::toPatches(const QList<QRectF> &areas) const
{
    QList<QRect> patches;
    for (const QRectF &area : areas)
        mergeInto(patches, toPixels(area) + fringe);
    return patches;
}

QRegion Compositor::showingThrough(const Layer &layer, QRegion region, QPoint shift) const
{
    for (const QRectF &solid : layer.solids())
        region -= toPixels(solid).translated(shift) - fringe;
    return region;
}

void Compositor::paintShifted(QPainter &painter, const QRegion &exposed, QPoint shift) const
{
    const qreal ratio = m_scene.viewport.pixelRatio;
    const QPointF offset = QPointF(shift * ratio) / ratio;
    // One rectangle at a time: under any other clip QPainter gives up its plain copying loops.
    for (const QRect &patch : showingThrough(m_scene.moving, exposed, shift)) {
        painter.setClipRect(patch);
        painter.drawPixmap(offset, m_backdrop);
    }
    for (const QRect &patch : exposed) {
        painter.setClipRect(patch);
        paintLayer(painter, m_scene.moving, patch, offset);
    }
}

void Compositor::paintLayer(QPainter &painter, const Layer &layer, const QRect &patch,
                            QPointF offset) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(offset);
    painter.scale(m_scene.viewport.unit, m_scene.viewport.unit);
    layer.paint(painter, painter.transform().inverted().mapRect(QRectF(patch + fringe)));
    painter.resetTransform();
}

} // namespace arcade
