#pragma once

#include "ui/canvas/scene.h"

#include <QImage>
#include <QPixmap>
#include <QRegion>

namespace arcade {

/// Turns a run of scenes into pixels, redrawing only what differs from the scene before.
class Compositor
{
public:
    /// Returns the part of the picture that has to be painted again.
    QRegion present(Scene scene);
    /// Makes the next scene count as wholly new.
    void forget() { m_scene = {}; }

    void paint(QPainter &painter, const QRegion &exposed) const;
    const Scene &scene() const { return m_scene; }

    static QImage render(Scene scene);

private:
    QRect toPixels(const QRectF &area) const;
    QList<QRect> toPatches(const QList<QRectF> &areas) const;
    /// The part of `region` in which something beneath the layer can be seen.
    QRegion showingThrough(const Layer &layer, QRegion region, QPoint shift = {}) const;
    void paintShifted(QPainter &painter, const QRegion &exposed, QPoint shift) const;
    void paintLayer(QPainter &painter, const Layer &layer, const QRect &patch,
                    QPointF offset = {}) const;

    Scene m_scene;
    QPixmap m_backdrop;
};

} // namespace arcade
