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
    /// Catches up with the round and adds the sheet, which must outlive the scene's use.
    void addTo(Scene &scene, const Shot &shot, const Round &round);

private:
    enum class Ink { Fresh, Dimming };

    struct Inked
    {
        Bookmark bookmark;
        bool dimmed = false;
    };

    bool canContinue(const Round &round) const;
    void ink(Layer &layer, const Shot &shot, std::span<const TrailPoint> trail, std::size_t from,
             Ink kind);

    /// Threads a seat's mark onto its line at even distances.
    void addBeads(QPainter &painter, Layer &layer, const Shot &shot,
                  std::span<const TrailPoint> trail, std::size_t from, Ink kind) const;

    QPixmap m_pixels;
    Camera m_camera;
    Viewport m_viewport;
    std::vector<Inked> m_inked;
};

} // namespace arcade::kurve
