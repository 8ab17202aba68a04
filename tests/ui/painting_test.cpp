#include "tests/support/images.h"
#include "tests/support/matches.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"
#include "ui/canvas/compositor.h"
#include "ui/canvas/stage.h"

#include <QPainter>

namespace arcade::test {

using namespace std::chrono_literals;

class PaintingTest : public QObject
{
    Q_OBJECT

    static constexpr QSize size{800, 480};

    static Match computerMatch()
    {
        return matchOf(gameOfRow(), modeOfRow().id,
                       std::vector<Seat>(modeOfRow().defaultSeats.size(), {Player::Easy}));
    }

    static Stage stageFor(const Match &match)
    {
        return {gameOfRow().createView(), gameOfRow().brief(match.setup(), gameOfRow().controls())};
    }

private Q_SLOTS:
    static void repaintingWhatChangedGivesTheWholePicture_data() { addModeRows(); }
    static void repaintingWhatChangedGivesTheWholePicture()
    {
        for (const qreal ratio : {1.0, 1.5}) {
            Match match = computerMatch();
            Stage stage = stageFor(match);
            Compositor compositor;
            QImage screen = Compositor::render(stage.compose({match}, size, ratio));
            for (int frame = 1; frame <= 600; ++frame) {
                Events events;
                for (int tick = 0; tick < 3; ++tick)
                    match.step({}, events);
                stage.react(events, match.elapsed());
                const QRegion stale =
                    compositor.present(stage.compose({match, 0.4, 0.4}, size, ratio));
                QPainter painter(&screen);
                compositor.paint(painter, stale);
                painter.end();
                if (frame % 100 == 0) {
                    const QImage whole =
                        Compositor::render(stage.compose({match, 0.4, 0.4}, size, ratio));
                    QCOMPARE(pixelsThatDiffer(screen, whole, 24), 0);
                }
            }
        }
    }

    static void whatIsLeftUnpaintedWouldHaveBeenHidden_data() { addModeRows(); }
    static void whatIsLeftUnpaintedWouldHaveBeenHidden()
    {
        Match match = computerMatch();
        match.runUntil(9s);
        Stage stage = stageFor(match);
        Scene scene = stage.compose({match}, size, 1);
        QImage plain(size, QImage::Format_RGB32);
        plain.fill(theme().window);
        QPainter painter(&plain);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scene.viewport.unit, scene.viewport.unit);
        scene.still.paint(painter, scene.viewport.area());
        scene.moving.paint(painter, scene.viewport.area());
        painter.end();
        QCOMPARE(pixelsThatDiffer(Compositor::render(std::move(scene)), plain, 0), 0);
    }

    static void aShakeMovesTheFieldAndLeavesNoTrace_data() { addModeRows(); }
    static void aShakeMovesTheFieldAndLeavesNoTrace()
    {
        Match match = computerMatch();
        match.runUntil(5s);
        Stage stage = stageFor(match);
        const QImage steady = Compositor::render(stage.compose({match}, size, 1));
        QImage screen = steady;
        Compositor compositor;
        for (const QPoint shake : {QPoint(), QPoint(3, 0), QPoint(-2, 2), QPoint()}) {
            Scene scene = stage.compose({match}, size, 1);
            scene.shake = shake;
            const QRegion stale = compositor.present(std::move(scene));
            QPainter painter(&screen);
            compositor.paint(painter, stale);
            painter.end();
            QCOMPARE(pixelsThatDiffer(screen, steady, 24) == 0, shake.isNull());
        }
    }

    static void aViewDrawsAnyStateWhateverItDrewBefore_data() { addModeRows(); }
    static void aViewDrawsAnyStateWhateverItDrewBefore()
    {
        Match early = computerMatch();
        early.runUntil(4s);
        Match late = early;
        late.runUntil(9s);
        Stage used = stageFor(late);
        const QImage later = Compositor::render(used.compose({late}, size, 1));
        const QImage earlier = Compositor::render(used.compose({early}, size, 1));
        QVERIFY(earlier != later);
        QCOMPARE(earlier, Compositor::render(stageFor(early).compose({early}, size, 1)));
    }

    static void aSkippedFrameWouldHaveLookedTheSame_data() { addModeRows(); }
    static void aSkippedFrameWouldHaveLookedTheSame()
    {
        Match match = computerMatch();
        Stage stage = stageFor(match);
        Stage always = stageFor(match);
        Scene shown = stage.compose({match}, size, 1);
        while (match.elapsed() < 40s && !match.status().finished) {
            match.runUntil(match.elapsed() + Frames(1));
            if (!stage.looksAsBefore({match})) {
                shown = stage.compose({match}, size, 1);
                continue;
            }
            const Scene due = always.compose({match}, size, 1);
            QVERIFY(due.still.changesSince(shown.still).isEmpty());
            QVERIFY(due.moving.changesSince(shown.moving).isEmpty());
        }
    }

    static void anUnchangedSceneNeedsNoPainting_data() { addModeRows(); }
    static void anUnchangedSceneNeedsNoPainting()
    {
        Match match = computerMatch();
        match.runUntil(5s);
        Stage stage = stageFor(match);
        Compositor compositor;
        QVERIFY(!compositor.present(stage.compose({match}, size, 1)).isEmpty());
        QVERIFY(compositor.present(stage.compose({match}, size, 1)).isEmpty());
    }
};

ARCADE_SUITE(PaintingTest)

} // namespace arcade::test

#include "painting_test.moc"
