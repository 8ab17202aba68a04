#include "ui/canvas/compositor.h"

#include "ui/canvas/theme.h"

#include <QPainter>

namespace arcade {
namespace {

/// Covers antialiasing, and shapes that snap to whole pixels.
constexpr QMargins fringe{2, 2, 2, 2};

/// Joins `patch` with all that it overlaps. Few plain rectangles paint and flush faster than an
/// exact outline.
void mergeInto(QList<QRect> &patches, QRect patch)
{
    const auto absorb = [&patch](const QRect &other) {
        const bool overlaps = other.intersects(patch);
        if (overlaps)
            patch |= other;
        return overlaps;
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
            painter.fillRect(patch, theme().window);
            paintLayer(painter, m_scene.still, patch);
        }
    }

    if (m_scene.shake != earlier.shake || !m_scene.shake.isNull())
        return QRect({}, viewport.size);
    QRegion stale;
    for (const QRect &patch : toPatches(changes + m_scene.moving.changesSince(earlier.moving)))
        stale += patch;
    return stale;
}

void Compositor::paint(QPainter &painter, const QRegion &exposed) const
{
    // One rectangle at a time: under any other clip QPainter gives up its plain copying loops.
    for (const QRect &patch : exposed) {
        painter.setClipRect(patch);
        if (!m_scene.shake.isNull()) {
            // One more pixel, for rounding.
            for (const QRect &bare :
                 QRegion(patch)
                     - QRect(m_scene.shake, m_scene.viewport.size).adjusted(1, 1, -1, -1))
                painter.fillRect(bare, theme().window);
        }
        const QPointF offset =
            QPointF(m_scene.shake * m_scene.viewport.pixelRatio) / m_scene.viewport.pixelRatio;
        painter.drawPixmap(offset, m_backdrop);
        paintLayer(painter, m_scene.moving, patch, offset);
    }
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

QList<QRect> Compositor::toPatches(const QList<QRectF> &areas) const
{
    const QTransform toPixels = QTransform::fromScale(m_scene.viewport.unit, m_scene.viewport.unit);
    QList<QRect> patches;
    for (const QRectF &area : areas)
        mergeInto(patches, toPixels.mapRect(area).toAlignedRect() + fringe);
    return patches;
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
