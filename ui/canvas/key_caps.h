#pragma once

#include "ui/keys/key.h"

#include <QList>
#include <QRectF>

class QPainter;

namespace arcade {

/// A row of keys, as high as its area. It shrinks rather than leave the area.
struct KeyCaps
{
    static constexpr double usualHeight = 26;

    QRectF area;
    QList<Key> keys;
    Qt::AlignmentFlag alignment = Qt::AlignLeft;
    /// Shows the mouse first, as an alternative to the keys.
    bool withPointer = false;

    /// The width at the usual height.
    double naturalWidth() const;

    QRectF bounds() const { return area; }
    void paint(QPainter &painter) const;
    bool operator==(const KeyCaps &) const = default;
};

void paintKeyCap(QPainter &painter, const QRectF &cap, const Key &key, bool isLit = false);

} // namespace arcade
