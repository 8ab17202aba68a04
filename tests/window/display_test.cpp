#include "core/spots/spots.h"
#include "tests/support/arcade.h"
#include "tests/support/suite.h"
#include "ui/canvas/theme.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QStatusBar>

using namespace Qt::StringLiterals;

namespace arcade::test {

using namespace std::chrono_literals;

/// Also runs under X11 at several scale factors.
class DisplayTest : public QObject
{
    Q_OBJECT

    /// The middle of all pixels that have the colour's hue, in the widget's coordinates.
    static QPointF centreOfColour(const QImage &picture, const QColor &colour, const QRectF &within)
    {
        QPointF sum;
        int count = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const QPointF place = QPointF(x + 0.5, y + 0.5) / picture.devicePixelRatio();
                const QColor seen = picture.pixelColor(x, y);
                if (within.contains(place) && seen.value() > 150
                    && std::abs(seen.hue() - colour.hue()) < 6) {
                    sum += place;
                    ++count;
                }
            }
        }
        return sum / std::max(count, 1);
    }

private Q_SLOTS:
    static void theCanvasFillsItsAreaAndAClickOnADrawnSpotHits_data()
    {
        QTest::addColumn<bool>("usesOpenGl");
        QTest::newRow("raster") << false;
        if (isOpenGlAvailable())
            QTest::newRow("opengl") << true;
    }
    static void theCanvasFillsItsAreaAndAClickOnADrawnSpotHits()
    {
        QFETCH(bool, usesOpenGl);
        Arcade arcade(u"--game spots --mode classic --set ball=40 --renderer "_s
                      + (usesOpenGl ? u"opengl"_s : u"raster"_s));
        arcade.window().resize(801, 503);
        arcade.waitForPlay();
        const auto position = [&arcade] { return arcade.match().game<spots::Spots>().position(); };
        for (std::size_t left = position().spots.size(); left > 1; --left) {
            arcade.wait(50ms);
            arcade.clickField(position().spots.back().ball.body.position);
        }
        arcade.wait(500ms);
        Arcade::settle();

        Canvas &canvas = arcade.canvas();
        QCOMPARE(canvas.renderer(), usesOpenGl ? Renderer::OpenGl : Renderer::Raster);
        const QImage picture = canvas.grab().toImage();
        QCOMPARE(picture.size(), canvas.size() * canvas.devicePixelRatio());
        for (const QPoint corner : {picture.rect().topLeft(), picture.rect().bottomRight()})
            QCOMPARE(picture.pixelColor(corner), theme().window);

        const Stage &stage = canvas.stage();
        const QRectF field(stage.toPixel({}), stage.toPixel(arcade.match().fieldSize()));
        QVERIFY(QRectF(canvas.rect()).contains(field) && field.height() > 0.9 * canvas.height());

        const spots::Spot last = position().spots.front();
        const QPointF drawn = centreOfColour(picture, theme().palette[last.colour], field);
        QVERIFY((stage.toField(drawn) - last.ball.body.position).length() < 4);
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, drawn.toPoint());
        arcade.wait(50ms);
        QCOMPARE(arcade.match().status().winners, std::vector{0});
    }

    static void aTouchHits()
    {
        Arcade arcade(u"--game spots --mode classic"_s);
        arcade.waitForPlay();
        const auto spots = [&arcade] {
            return arcade.match().game<spots::Spots>().position().spots;
        };
        const QPoint place =
            arcade.canvas().stage().toPixel(spots().back().ball.body.position).toPoint();
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QTest::touchEvent(&arcade.window(), screen.get()).press(0, place, &arcade.canvas());
        QTest::touchEvent(&arcade.window(), screen.get()).release(0, place, &arcade.canvas());
        arcade.wait(50ms);
        QCOMPARE(spots().size(), 9U);
    }

    static void openGlIsUsedOrItsAbsenceIsTold()
    {
        const Renderer expected = isOpenGlAvailable() ? Renderer::OpenGl : Renderer::Raster;
        Arcade arcade(u"--game tennis"_s);
        arcade.trigger(u"settingsAction"_s);
        arcade.find<QComboBox>(u"renderer"_s).setCurrentIndex(static_cast<int>(Renderer::OpenGl));
        QCOMPARE(arcade.window().findChild<QLabel *>(u"noOpenGlLabel"_s)->isVisible(),
                 !isOpenGlAvailable());
        arcade.find<QDialog>().accept();
        Arcade::settle();
        QCOMPARE(arcade.canvas().renderer(), expected);

        arcade.relaunch(u"--game tennis --renderer opengl"_s);
        QCOMPARE(arcade.canvas().renderer(), expected);
        QCOMPARE(arcade.window().findChild<QStatusBar *>()->isVisible(), !isOpenGlAvailable());
    }
};

ARCADE_SUITE(DisplayTest)

} // namespace arcade::test

#include "display_test.moc"
