#include "ui/platform.h"

#include <QKeyEvent>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace arcade::platform {

std::optional<unsigned> kernelCodeOf([[maybe_unused]] const QKeyEvent &event)
{
#ifdef Q_OS_LINUX
    // X11 and Wayland both report the kernel's code plus 8.
    if (event.nativeScanCode() != 0)
        return event.nativeScanCode() - 8;
#endif
    return std::nullopt;
}

#ifdef Q_OS_UNIX

void withoutErrorOutput(const std::function<void()> &work)
{
    const int original = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    work();
    dup2(original, STDERR_FILENO);
    close(nowhere);
    close(original);
}

void onTermination(QObject &context, std::function<void()> handler)
{
    // A signal handler may do next to nothing, so it only wakes the event loop.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    auto *notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, &context);
    QObject::connect(notifier, &QSocketNotifier::activated, &context, std::move(handler));
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        std::signal(number, [](int received) {
            // A second one ends a program that hangs.
            std::signal(received, SIG_DFL);
            std::ignore = write(ends[1], "", 1);
        });
    }
}

#else

void withoutErrorOutput(const std::function<void()> &work)
{
    work();
}

void onTermination(QObject & /*context*/, std::function<void()> /*handler*/) {}

#endif

} // namespace arcade::platform
