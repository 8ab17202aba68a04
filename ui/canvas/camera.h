#pragma once

#include "core/engine/geometry.h"

#include <QRectF>

namespace arcade {

/// Places a game's field in a scene, as large as its shape allows.
class Camera
{
public:
    Camera() = default;
    Camera(Vec2 fieldSize, const QRectF &room)
        : m_scale(std::min(room.width() / fieldSize.x, room.height() / fieldSize.y)),
          m_field(0, 0, fieldSize.x * m_scale, fieldSize.y * m_scale)
    {
        m_field.moveCenter(room.center());
    }

    const QRectF &field() const { return m_field; }

    double map(double length) const { return length * m_scale; }
    QPointF map(Vec2 place) const
    {
        return m_field.topLeft() + QPointF(place.x, place.y) * m_scale;
    }
    QRectF map(const Rect &box) const { return {map(box.min), map(box.max)}; }

    Vec2 toField(QPointF point) const
    {
        return Vec2{point.x() - m_field.left(), point.y() - m_field.top()} / m_scale;
    }

    bool operator==(const Camera &) const = default;

private:
    double m_scale = 1;
    QRectF m_field;
};

} // namespace arcade
