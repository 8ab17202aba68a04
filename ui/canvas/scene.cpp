#include "ui/canvas/scene.h"

#include <algorithm>

namespace arcade {

QList<QRectF> Layer::changesSince(const Layer &earlier) const
{
    // Shapes that both layers hold in the same order are unchanged. All others came or went.
    QList<QRectF> changes = m_touched;
    auto unmatched = earlier.m_items.begin();
    const auto markGoneUpTo = [&](auto end) {
        for (; unmatched != end; ++unmatched)
            changes.append((*unmatched)->bounds);
    };
    for (const auto &item : m_items) {
        const auto twin = std::find_if(unmatched, earlier.m_items.end(), [&item](const auto &old) {
            return old->bounds == item->bounds && old->equals(*item);
        });
        if (twin == earlier.m_items.end()) {
            changes.append(item->bounds);
        } else {
            markGoneUpTo(twin);
            ++unmatched;
        }
    }
    markGoneUpTo(earlier.m_items.end());
    return changes;
}

void Layer::paint(QPainter &painter, const QRectF &exposed) const
{
    for (const auto &item : m_items) {
        if (item->bounds.intersects(exposed))
            item->paint(painter);
    }
}

} // namespace arcade
