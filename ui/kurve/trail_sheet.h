#pragma once

#include "core/kurve/kurve.h"
#include "ui/canvas/game_view.h"

#include <QImage>

namespace arcade::kurve {

/// The field and its trails as pixels. Each piece is inked once, so a frame costs the same in the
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
        /// When its curve was first seen to have crashed.
        std::optional<Ticks> crashTime{};
        /// How many points are dimmed, from the end.
        std::size_t dimmed = 0;
    };

    bool canContinue(const Round &round) const;
    /// Dims a crashed curve's trail in a wave from its head, which no frame is slowed by.
    void dim(Layer &layer, const Shot &shot, std::span<const TrailPoint> trail, Inked &inked,
             bool atOnce);
    void ink(Layer &layer, const Shot &shot, std::span<const TrailPoint> trail, std::size_t from,
             Ink kind);

    /// Threads a seat's mark onto its line at even distances.
    void addBeads(QPainter &painter, Layer &layer, const Shot &shot,
                  std::span<const TrailPoint> trail, std::size_t from, Ink kind) const;

    QImage m_pixels;
    Camera m_camera;
    Viewport m_viewport;
    std::vector<Inked> m_inked;
};

} // namespace arcade::kurve
