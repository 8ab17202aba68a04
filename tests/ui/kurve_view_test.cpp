#include "core/kurve/kurve.h"
#include "tests/support/images.h"
#include "tests/support/matches.h"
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
        Match match = matchOf(game, "classic", {{Player::Hard}, {Player::Hard}});
        Stage stage(game.createView(), game.brief(match.setup(), {}));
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

    static void aCrashedTrailDimsUntilItLooksAsIfDrawnAfresh()
    {
        const GameEntry &game = kurve::entry();
        for (const Theme &look : {Theme::light(), Theme()}) {
            setTheme(look);
            Match match = matchOf(game, "classic", {{Player::Easy}, {Player::Hard}});
            const auto picture = [&match](Stage &stage) {
                return Compositor::render(stage.compose({match}, {1280, 720}, 1));
            };
            const Briefing briefing = game.brief(match.setup(), {});
            Stage following(game.createView(), briefing);
            while (match.game<kurve::Kurve>().position().phase != kurve::Phase::RoundOver) {
                match.runUntil(match.elapsed() + Frames(1));
                following.compose({match}, {1280, 720}, 1);
            }
            const QImage atTheCrash = picture(following);
            Stage stopped(game.createView(), briefing);
            stopped.compose({matchOf(game, "classic", match.setup().seats)}, {1280, 720}, 1);
            Stage atOnce(game.createView(), briefing);
            const QImage last = Compositor::render(
                stopped.compose({.match = match, .isLast = true}, {1280, 720}, 1));
            QVERIFY(pixelsThatDiffer(last, picture(atOnce)) < 200);

            match.runUntil(match.elapsed() + std::chrono::seconds(1));
            Stage fresh(game.createView(), briefing);
            QVERIFY(pixelsThatDiffer(picture(following), atTheCrash, 30) > 1000);
            QVERIFY(pixelsThatDiffer(picture(following), picture(fresh)) < 200);
        }
    }
};

ARCADE_SUITE(KurveViewTest)

} // namespace arcade::test

#include "kurve_view_test.moc"
