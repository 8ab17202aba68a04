#pragma once

#include "core/kurve/kurve.h"
#include "ui/canvas/game_view.h"

#include <QPixmap>

namespace arcade::kurve {

/// The trails of a round as pixels. Each piece is inked once, so a frame costs the same in the
/// last minute of a round as in the first.
class TrailSheet
{
public:
    /// Catches up with the position and adds the sheet, which must outlive the scene's use.
    void addTo(Scene &scene, const Shot &shot, const Position &position);

private:
    struct Inked
    {
        std::size_t points = 0;
        Vec2 lastPoint;
        bool dimmed = false;
    };

    bool canContinue(const Position &position) const;
    /// Returns the scene area that it covered.
    QRectF ink(std::span<const TrailPoint> points, const QColor &colour, bool recolours);

    QPixmap m_pixels;
    Camera m_camera;
    Viewport m_viewport;
    std::vector<Inked> m_inked;
};

} // namespace arcade::kurve
