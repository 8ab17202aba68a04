#pragma once

#include "ui/canvas/scene.h"

#include <QImage>
#include <QPainter>

namespace arcade {

/// One shape by itself, for use among widgets. It stays sharp on dense screens.
template <Shape S>
QImage imageOf(const S &shape)
{
    constexpr int pixelRatio = 2;
    QImage image(shape.bounds().size().toSize() * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-shape.bounds().topLeft());
    shape.paint(painter);
    return image;
}

} // namespace arcade
