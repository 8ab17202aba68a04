#include "ui/canvas/sprite.h"

#include <QPainter>
#include <QPixmapCache>

namespace arcade {
namespace {

qreal devicePixelsPerUnit(const QPainter &painter)
{
    return painter.transform().m11() * painter.device()->devicePixelRatio();
}

} // namespace

QRectF snapped(const QPainter &painter, const QRectF &area)
{
    const qreal scale = devicePixelsPerUnit(painter);
    const auto snap = [scale](QPointF point) { return QPointF((point * scale).toPoint()) / scale; };
    return {snap(area.topLeft()), snap(area.bottomRight())};
}

void drawUnscaled(QPainter &painter, QPointF corner, const QPixmap &pixmap)
{
    const QTransform transform = painter.transform();
    const qreal ratio = painter.device()->devicePixelRatio();
    painter.resetTransform();
    painter.drawPixmap(QPointF((transform.map(corner) * ratio).toPoint()) / ratio, pixmap);
    painter.setTransform(transform);
}

void drawSprite(QPainter &painter, const QRectF &area, const QString &key,
                const std::function<void(QPainter &, const QRectF &)> &draw)
{
    const qreal ratio = painter.device()->devicePixelRatio();
    const QSize pixels = (area.size() * devicePixelsPerUnit(painter)).toSize().expandedTo({1, 1});
    const QString sizedKey =
        key + u' ' + QString::number(qHashMulti(0, pixels.width(), pixels.height(), ratio));
    QPixmap sprite;
    if (!QPixmapCache::find(sizedKey, &sprite)) {
        sprite = QPixmap(pixels);
        sprite.fill(Qt::transparent);
        QPainter spritePainter(&sprite);
        spritePainter.setRenderHint(QPainter::Antialiasing);
        spritePainter.setPen(Qt::NoPen);
        draw(spritePainter, QRectF(QPointF(), pixels));
        spritePainter.end();
        sprite.setDevicePixelRatio(ratio);
        QPixmapCache::insert(sizedKey, sprite);
    }
    drawUnscaled(painter, area.topLeft(), sprite);
}

void centreOn(QPainter &sprite, const QRectF &pixels, double reach)
{
    sprite.translate(pixels.center());
    sprite.scale(pixels.width() / 2 / reach, pixels.height() / 2 / reach);
}

} // namespace arcade
