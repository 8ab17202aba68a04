#pragma once

#include "ui/canvas/theme.h"

#include <QList>
#include <QRectF>

#include <concepts>
#include <memory>
#include <vector>

class QPainter;

namespace arcade {

/// A value that can paint itself. Equal shapes must paint equal pixels, inside their bounds.
/// With `solid()`, a shape may name a rectangle in which nothing beneath it shows.
template <typename T>
concept Shape = std::equality_comparable<T> && requires(const T &shape, QPainter &painter)
{
    {
        shape.bounds()
        } -> std::same_as<QRectF>;
    shape.paint(painter);
};

/// Shapes in painting order. Comparing two layers tells what has to be repainted, so a view
/// describes the whole picture every frame and never tracks changes itself.
class Layer
{
public:
    template <Shape S>
    void add(S shape)
    {
        if constexpr (requires { shape.solid(); })
            m_solids.append(shape.solid());
        m_items.push_back(std::make_unique<Item<S>>(std::move(shape)));
    }

    /// Declares a change that comparing shapes cannot reveal, such as new ink in an image.
    void touch(const QRectF &area) { m_touched.append(area); }

    QList<QRectF> changesSince(const Layer &earlier) const;
    const QList<QRectF> &solids() const { return m_solids; }
    void paint(QPainter &painter, const QRectF &exposed) const;

    template <Shape S>
    QList<S> shapes() const
    {
        QList<S> found;
        for (const auto &item : m_items) {
            if (const auto *match = dynamic_cast<const Item<S> *>(item.get()))
                found.append(match->shape);
        }
        return found;
    }

private:
    struct AnyItem
    {
        explicit AnyItem(const QRectF &area) : bounds(area) {}
        virtual ~AnyItem() = default;
        virtual bool equals(const AnyItem &other) const = 0;
        virtual void paint(QPainter &painter) const = 0;

        QRectF bounds;
    };

    template <Shape S>
    struct Item final : AnyItem
    {
        explicit Item(S value) : AnyItem(value.bounds()), shape(std::move(value)) {}

        bool equals(const AnyItem &other) const override
        {
            return typeid(other) == typeid(Item) && shape == static_cast<const Item &>(other).shape;
        }
        void paint(QPainter &painter) const override { shape.paint(painter); }

        S shape;
    };

    std::vector<std::unique_ptr<const AnyItem>> m_items;
    QList<QRectF> m_touched;
    QList<QRectF> m_solids;
};

/// The size of a picture. Scene units make a layout independent of it.
struct Viewport
{
    /// In device-independent pixels, like a widget's.
    QSize size;
    qreal pixelRatio = 1;
    /// Device-independent pixels per scene unit.
    qreal unit = 1;
    /// Pixels that were drawn under another theme are as useless as those of another size.
    int theme = themeRevision();

    QRectF area() const { return {QPointF(), QSizeF(size) / unit}; }
    qreal devicePixelsPerUnit() const { return unit * pixelRatio; }

    bool operator==(const Viewport &) const = default;
};

struct Scene
{
    Viewport viewport{};
    /// Seldom changes, and is kept as pixels.
    Layer still{};
    /// Painted over the still layer wherever either has changed.
    Layer moving{};
    /// Moves what lies in `shaken`, in device-independent pixels.
    QPoint shake{};
    QRectF shaken{};
};

} // namespace arcade
