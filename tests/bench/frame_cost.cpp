#include "tests/bench/frame_cost.h"

#include "tests/bench/bench.h"
#include "ui/canvas/compositor.h"
#include "ui/canvas/stage.h"

#include <QPainter>

namespace arcade::bench {

std::vector<FrameCost> frameCosts(const GameEntry &game, const Match &start, QSize size, int frames,
                                  int runs)
{
    std::vector<FrameCost> costs(frames, {1e9, 1e9});
    QImage screen(size, QImage::Format_RGB32);
    for (int run = 0; run < runs; ++run) {
        Match match = start;
        // As if a person played, whose crashes shake the picture.
        Briefing briefing = game.brief(match.setup(), game.controls());
        briefing.seats.first().role.clear();
        Stage stage(game.createView(), briefing);
        Compositor compositor;
        compositor.present(stage.compose({match}, size, 1));
        for (FrameCost &cost : costs) {
            Events events;
            cost.rules = std::min(cost.rules, millisecondsOf([&] {
                                      match.step({}, events);
                                      match.step({}, events);
                                  }));
            cost.picture = std::min(cost.picture, millisecondsOf([&] {
                                        stage.react(events, match.elapsed());
                                        const QRegion stale =
                                            compositor.present(stage.compose({match}, size, 1));
                                        QPainter painter(&screen);
                                        compositor.paint(painter, stale);
                                    }));
            if (match.status().finished) {
                match = start;
                stage.forgetEffects();
            }
        }
    }
    return costs;
}

FrameCost meanOf(const std::vector<FrameCost> &costs)
{
    FrameCost sum;
    for (const FrameCost &cost : costs)
        sum = {sum.rules + cost.rules, sum.picture + cost.picture};
    const auto count = static_cast<double>(costs.size());
    return {sum.rules / count, sum.picture / count};
}

} // namespace arcade::bench
