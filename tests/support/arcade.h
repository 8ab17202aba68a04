#pragma once

#include "app/catalogue.h"
#include "app/main_window.h"
#include "app/play/controller.h"
#include "app/storage/storage.h"
#include "ui/canvas/canvas.h"

#include <QTemporaryDir>

class QAbstractButton;

namespace arcade::test {

/// The real main window, with a data folder of its own and a clock that only the test moves.
class Arcade
{
public:
    explicit Arcade(const QString &arguments = {}, Catalogue catalogue = shippedGames());
    ~Arcade();

    /// Quits and starts again on the same data. Arguments are split as by a shell. The seed is 1
    /// unless they name another.
    void relaunch(const QString &arguments = {});

    MainWindow &window() const { return *m_window; }
    QString folder() const { return m_folder->path(); }
    Storage &storage() const { return *m_storage; }
    Controller &controller() const { return find<Controller>(); }
    Controller::State state() const { return controller().state(); }
    const Match &match() const { return controller().match(); }
    Canvas &canvas() const { return find<Canvas>(); }

    template <typename Object>
    Object &find(const QString &name = {}) const
    {
        for (Object *object : m_window->findChildren<Object *>(name)) {
            const auto *widget = qobject_cast<const QWidget *>(object);
            if (!widget || widget->isVisible())
                return *object;
        }
        qFatal("No visible %s named '%s'", Object::staticMetaObject.className(), qPrintable(name));
    }

    void activate() const;

    /// Lets time pass, frame by frame.
    void wait(std::chrono::milliseconds time);
    /// Fails the run if that takes longer than an hour of game time.
    void waitUntil(const std::function<bool()> &holds);
    void waitForPlay();
    /// Until a saved match or a replay has been played through.
    void waitForLoading() const;
    /// People only move on between levels. Returns whether the end came within an hour.
    bool idleToTheEnd();

    /// To whichever widget has the focus, by way of the shortcuts.
    static void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    static void hold(Qt::Key key);
    static void release(Qt::Key key);
    /// As X11 reports it: a place, and what the layout makes of it.
    static void sendKey(QEvent::Type type, quint32 scanCode, int key, quint64 timestamp = 0);

    void click(const QString &buttonName) const;
    void clickField(Vec2 place) const;
    void drop(const QString &path) const;
    void trigger(const QString &actionName) const;
    void chooseLanguage(const QString &code) const;
    /// Delivers what is queued, deferred deletions included.
    static void settle();

private:
    void quit();

    Catalogue m_catalogue;
    std::unique_ptr<QTemporaryDir> m_folder = std::make_unique<QTemporaryDir>();
    std::chrono::nanoseconds m_now{};
    std::unique_ptr<Storage> m_storage;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace arcade::test
