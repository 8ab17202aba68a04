#include "tests/support/arcade.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"
#include "ui/canvas/label.h"
#include "ui/language.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>
#include <QTabWidget>

using namespace Qt::StringLiterals;

namespace arcade::test {

/// Nothing is cut off in the smallest window, in any language, with the longest names.
class FitTest : public QObject
{
    Q_OBJECT

    /// The texts of the visible labels and buttons that lack room.
    static QStringList crampedIn(const QWidget &window)
    {
        QStringList cramped;
        for (const QWidget *widget : window.findChildren<QWidget *>()) {
            const QString text = widget->property("text").toString();
            const bool showsText =
                widget->inherits("QLabel") || widget->inherits("QAbstractButton");
            if (!showsText || text.isEmpty() || !widget->isVisible() || widget->window() != &window)
                continue;
            QSize needed = widget->minimumSizeHint();
            if (widget->hasHeightForWidth())
                needed.setHeight(widget->heightForWidth(widget->width()));
            if (needed.width() > widget->width() || needed.height() > widget->height()
                || !widget->parentWidget()->rect().contains(widget->geometry()))
                cramped.append(text);
        }
        for (const QScrollArea *area : window.findChildren<QScrollArea *>()) {
            if (area->isVisible() && area->widget()->width() > area->viewport()->width())
                cramped.append(area->objectName());
        }
        return cramped;
    }

    /// The canvas texts that leave the scene, overlap another, or shrink until they are hard to
    /// read.
    static QStringList crampedOn(const Canvas &canvas)
    {
        QStringList cramped;
        // Other moving texts pass over the picture on purpose.
        QList<Label> labels = canvas.scene().moving.shapes<Label>();
        labels.removeIf([](const Label &label) { return label.style != theme().figure; });
        labels += canvas.scene().still.shapes<Label>();
        for (const Label &label : labels) {
            const auto overlaps = [&label](const Label &other) {
                return &other != &label
                       && other.area.intersects(label.area.adjusted(0.1, 0.1, -0.1, -0.1));
            };
            const double size = label.style.size * label.area.width() / label.naturalWidth();
            if (!canvas.scene().viewport.area().contains(label.area) || size < 11
                || std::ranges::any_of(labels, overlaps))
                cramped.append(label.text);
        }
        return cramped;
    }

private Q_SLOTS:
    static void launcherGameAndOverlaysFit_data() { addModeRows(); }
    static void launcherGameAndOverlaysFit()
    {
        Arcade arcade;
        arcade.window().resize(arcade.window().minimumSize());
        std::vector<Seat> seats(modeOfRow().maxSeats, {Player::Easy, "Wilhelmina Magdalena"});
        seats.front().player = Player::Human;
        arcade.storage().settings.setSeats(gameOfRow(), modeOfRow(), seats);
        arcade.click(gameOfRow().id());
        arcade.click(QString::fromStdString(modeOfRow().id));
        QCOMPARE(arcade.window().size(), QSize(800, 500));

        const auto crampedInAnyLanguage = [&arcade] {
            QStringList cramped;
            for (const QString &code : shippedLanguageCodes()) {
                arcade.chooseLanguage(code);
                cramped += crampedIn(arcade.window());
                if (arcade.state() != Controller::State::Idle)
                    cramped += crampedOn(arcade.canvas());
            }
            return cramped.join(u'|');
        };
        QCOMPARE(crampedInAnyLanguage(), QString());
        arcade.click(u"play"_s);
        Arcade::type(Qt::Key_P);
        QCOMPARE(crampedInAnyLanguage(), QString());
        Arcade::type(Qt::Key_P);
        QVERIFY(arcade.idleToTheEnd());
        QCOMPARE(crampedInAnyLanguage(), QString());
    }

    static void dialogsFit()
    {
        const Arcade arcade;
        for (const QString &code : shippedLanguageCodes()) {
            arcade.chooseLanguage(code);
            for (const QString &action :
                 {u"settingsAction"_s, u"resultsAction"_s, u"helpAction"_s, u"aboutAction"_s}) {
                arcade.trigger(action);
                auto &dialog = arcade.find<QDialog>();
                QVERIFY(dialog.width() <= 800 && dialog.height() <= 500);
                auto *pages = dialog.findChild<QListWidget *>();
                for (int view = 0; view < (pages ? 2 * pages->count() : 1); ++view) {
                    if (pages)
                        pages->setCurrentRow(view / 2);
                    for (QTabWidget *tabs : dialog.findChildren<QTabWidget *>()) {
                        if (tabs->isTabVisible(view % 2))
                            tabs->setCurrentIndex(view % 2);
                    }
                    Arcade::settle();
                    QCOMPARE(crampedIn(dialog).join(u'|'), QString());
                }
                dialog.reject();
                Arcade::settle();
            }
        }
    }
};

ARCADE_SUITE(FitTest)

} // namespace arcade::test

#include "fit_test.moc"
