#include "core/kurve/kurve.h"
#include "tests/support/suite.h"
#include "ui/canvas/compositor.h"
#include "ui/canvas/stage.h"
#include "ui/canvas/theme.h"
#include "ui/kurve/entry.h"

namespace arcade::test {

class KurveViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    static void aHeadInAGapIsVisibleAndLeavesNoMark()
    {
        const GameEntry &game = kurve::entry();
        Setup setup = game.info().defaultSetup(*game.info().findMode("classic"));
        setup.seats = {{Player::Hard}, {Player::Hard}};
        Match match = game.start(setup);
        Stage stage(game.createView(), game.brief(setup, {}));
        const auto head = [&match] { return match.game<kurve::Kurve>().round().curves[0]; };
        const auto colourAt = [&](Vec2 place) {
            return Compositor::render(stage.compose({match}, {1280, 720}, 1))
                .pixelColor(stage.toPixel(place).toPoint());
        };

        while (head().drawing)
            match.runUntil(match.elapsed() + Ticks(1));
        match.runUntil(match.elapsed() + Ticks(12));
        const Vec2 middleOfGap = head().head.position;
        QVERIFY(!head().drawing);
        QCOMPARE(colourAt(middleOfGap), theme().highlight);
        match.runUntil(match.elapsed() + Ticks(60));
        QCOMPARE(colourAt(middleOfGap), theme().field);
    }
};

ARCADE_SUITE(KurveViewTest)

} // namespace arcade::test

#include "kurve_view_test.moc"
