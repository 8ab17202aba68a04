#include "tests/support/arcade.h"

#include "app/cli/command_line.h"
#include "app/replay/viewer.h"

#include <QAbstractButton>
#include <QAction>
#include <QActionGroup>
#include <QApplication>
#include <QMimeData>
#include <QProcess>
#include <QTest>

#include <filesystem>

using namespace Qt::StringLiterals;

namespace arcade::test {

using namespace std::chrono_literals;

Arcade::Arcade(const QString &arguments, Catalogue catalogue) : m_catalogue(std::move(catalogue))
{
    relaunch(arguments);
}

Arcade::~Arcade()
{
    quit();
}

void Arcade::relaunch(const QString &arguments)
{
    quit();
    // A copy, because QSettings would serve the old file from its cache and hide how it was stored.
    const auto old = std::exchange(m_folder, std::make_unique<QTemporaryDir>());
    std::filesystem::copy(old->path().toStdU16String(), m_folder->path().toStdU16String(),
                          std::filesystem::copy_options::recursive);

    const CommandLine commandLine(m_catalogue,
                                  QProcess::splitCommand(u"canvas-arcade --seed 1 "_s + arguments));
    if (commandLine.request().action != Request::Action::OpenWindow)
        qFatal("%s", qPrintable(commandLine.request().error));
    m_storage = std::make_unique<Storage>(m_folder->path(), m_catalogue);
    m_window =
        std::make_unique<MainWindow>(*m_storage, commandLine.request(), [this] { return m_now; });
    m_window->show();
    activate();
}

void Arcade::activate() const
{
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        qFatal("The window did not become active");
    settle();
}

void Arcade::wait(std::chrono::milliseconds time)
{
    Controller &woken = controller();
    auto &viewer = find<Viewer>();
    while (time > 0ms) {
        const auto frame = std::min(time, 50ms);
        time -= frame;
        m_now += frame;
        woken.wake();
        viewer.wake();
    }
}

void Arcade::waitUntil(const std::function<bool()> &holds)
{
    for (const auto limit = m_now + 1h; !holds(); wait(10ms)) {
        if (m_now > limit)
            qFatal("What the test waits for does not happen");
    }
}

void Arcade::waitForPlay()
{
    waitUntil([this] {
        return state() != Controller::State::CountingIn
               && (state() != Controller::State::Playing
                   || match().status().countdown == Ticks::zero());
    });
}

void Arcade::waitForLoading() const
{
    if (!QTest::qWaitFor([this] { return !find<Loader>().isBusy() && !find<Viewer>().isLoading(); },
                         60'000))
        qFatal("Loading did not end");
    settle();
}

bool Arcade::idleToTheEnd()
{
    for (auto time = 0s; time < 1h && state() != Controller::State::Finished; ++time) {
        if (match().status().waiting || match().status().hurrying)
            type(Qt::Key_Space);
        // A level duel would go on forever.
        if (time == 2min)
            clickField({1, 1});
        wait(1s);
    }
    return state() == Controller::State::Finished;
}

void Arcade::type(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // Qt stamps it with the real time, and in the millisecond of a release it would be a repeat.
    QTest::qSleep(1);
    QTest::keyClick(QApplication::focusWindow(), key, modifiers);
    settle();
}

void Arcade::hold(Qt::Key key)
{
    QTest::keyPress(QApplication::focusWidget(), key);
}

void Arcade::release(Qt::Key key)
{
    QTest::keyRelease(QApplication::focusWidget(), key);
}

void Arcade::sendKey(QEvent::Type type, quint32 scanCode, int key, quint64 timestamp)
{
    QKeyEvent event(type, key, Qt::NoModifier, scanCode, 0, 0);
    event.setTimestamp(timestamp);
    QApplication::sendEvent(QApplication::focusWidget(), &event);
}

void Arcade::click(const QString &buttonName) const
{
    auto &button = find<QAbstractButton>(buttonName);
    const QWidget *top = button.window();
    QTest::mouseClick(top->windowHandle(), Qt::LeftButton, {},
                      button.mapTo(top, button.rect().center()));
    settle();
}

void Arcade::clickField(Vec2 place) const
{
    const QPoint pixel = canvas().mapTo(m_window.get(), canvas().stage().toPixel(place).toPoint());
    QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, {}, pixel);
}

void Arcade::drop(const QString &path) const
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    using Place = std::conditional_t<(QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)), QPointF, QPoint>;
    QDragEnterEvent enter(Place(9, 9), Qt::CopyAction, &data, {}, {});
    QApplication::sendEvent(m_window.get(), &enter);
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, {}, {});
    QApplication::sendEvent(m_window.get(), &drop);
    settle();
}

void Arcade::trigger(const QString &actionName) const
{
    find<QAction>(actionName).trigger();
    settle();
}

void Arcade::chooseLanguage(const QString &code) const
{
    for (QAction *action : find<QActionGroup>().actions()) {
        if (action->data() == code)
            action->trigger();
    }
    settle();
}

void Arcade::settle()
{
    // Layouts and language changes each post further events.
    for (int round = 0; round < 3; ++round) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void Arcade::quit()
{
    if (m_window)
        m_window->close();
    m_window.reset();
    m_storage.reset();
}

} // namespace arcade::test
