#include "ui/canvas/sprite.h"

#include "ui/canvas/theme.h"

#include <QCache>
#include <QPainter>

namespace arcade {
namespace {

struct CacheKey
{
    SpriteKey sprite;
    QSize pixels;
    qreal pixelRatio;
    int theme;

    bool operator==(const CacheKey &) const = default;
};

std::size_t qHash(const CacheKey &key, std::size_t seed)
{
    return qHashMulti(seed, key.sprite.colour, key.sprite.variant, key.sprite.text, key.pixels);
}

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

void drawUnscaled(QPainter &painter, QPointF corner, const QImage &image)
{
    const QTransform transform = painter.transform();
    const qreal ratio = painter.device()->devicePixelRatio();
    painter.resetTransform();
    painter.drawImage(QPointF((transform.map(corner) * ratio).toPoint()) / ratio, image);
    painter.setTransform(transform);
}

void drawSprite(QPainter &painter, const QRectF &area, const SpriteKey &key,
                const std::function<void(QPainter &, const QRectF &)> &draw)
{
    const qreal ratio = painter.device()->devicePixelRatio();
    const QSize pixels = (area.size() * devicePixelsPerUnit(painter)).toSize().expandedTo({1, 1});
    const CacheKey cacheKey{key, pixels, ratio, themeRevision()};
    constexpr qsizetype mostBytes = 8 << 20;
    static QCache<CacheKey, QImage> cache(mostBytes);
    if (const QImage *cached = cache.object(cacheKey)) {
        drawUnscaled(painter, area.topLeft(), *cached);
        return;
    }

    QImage sprite(pixels, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(Qt::transparent);
    QPainter spritePainter(&sprite);
    spritePainter.setRenderHint(QPainter::Antialiasing);
    spritePainter.setPen(Qt::NoPen);
    draw(spritePainter, QRectF(QPointF(), pixels));
    spritePainter.end();
    sprite.setDevicePixelRatio(ratio);
    cache.insert(cacheKey, new QImage(sprite), sprite.sizeInBytes());
    drawUnscaled(painter, area.topLeft(), sprite);
}

void centreOn(QPainter &sprite, const QRectF &pixels, double reach)
{
    sprite.translate(pixels.center());
    sprite.scale(pixels.width() / 2 / reach, pixels.height() / 2 / reach);
}

} // namespace arcade
