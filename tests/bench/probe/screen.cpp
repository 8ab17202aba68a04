#include "tests/bench/probe/screen.h"

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <poll.h>

using namespace Qt::StringLiterals;

namespace arcade::bench {

using namespace std::chrono_literals;

struct Screen::Connection
{
    Display *display = nullptr;
    Window root = 0;
    Window window = 0;
    Damage damage = 0;
    int damageEvent = 0;
};

Screen::Screen(QSize size) : m_x(std::make_unique<Connection>())
{
    m_server.startCommand(
        u"Xvfb -displayfd 1 -screen 0 %1x%2x24 -nolisten tcp -noreset"_s.arg(size.width())
            .arg(size.height()));
    if (!m_server.waitForReadyRead())
        qFatal("Cannot start Xvfb");
    m_name = u':' + QString::fromLatin1(m_server.readAll().trimmed());
    m_x->display = XOpenDisplay(qPrintable(m_name));
    if (!m_x->display)
        qFatal("Cannot open the display %s", qPrintable(m_name));
    // Windows vanish while they are being asked about.
    XSetErrorHandler([](Display *, XErrorEvent *) { return 0; });
    m_x->root = DefaultRootWindow(m_x->display);
    int firstError = 0;
    XDamageQueryExtension(m_x->display, &m_x->damageEvent, &firstError);
    m_x->damage = XDamageCreate(m_x->display, m_x->root, XDamageReportNonEmpty);
    XSync(m_x->display, False);
}

Screen::~Screen()
{
    XCloseDisplay(m_x->display);
    m_server.terminate();
    m_server.waitForFinished();
}

bool Screen::waitForDrawing(Instant deadline)
{
    for (;;) {
        bool isDrawn = false;
        for (XEvent event; XPending(m_x->display) > 0;) {
            XNextEvent(m_x->display, &event);
            isDrawn = isDrawn || event.type == m_x->damageEvent + XDamageNotify;
        }
        if (isDrawn) {
            XDamageSubtract(m_x->display, m_x->damage, None, None);
            XFlush(m_x->display);
            return true;
        }
        const auto left =
            std::chrono::ceil<std::chrono::milliseconds>(deadline - Instant::clock::now());
        if (left <= 0ms)
            return false;
        pollfd socket{ConnectionNumber(m_x->display), POLLIN, 0};
        poll(&socket, 1, static_cast<int>(left.count()));
    }
}

void Screen::wait(std::chrono::milliseconds time)
{
    for (const Instant end = Instant::clock::now() + time; Instant::clock::now() < end;)
        waitForDrawing(end);
}

bool Screen::findWindow()
{
    Window unused = 0;
    Window *children = nullptr;
    unsigned count = 0;
    XQueryTree(m_x->display, m_x->root, &unused, &unused, &children, &count);
    m_x->window = 0;
    int largest = 100 * 100;
    for (unsigned index = 0; index < count; ++index) {
        XWindowAttributes child{};
        XGetWindowAttributes(m_x->display, children[index], &child);
        if (child.map_state == IsViewable && child.width * child.height > largest) {
            largest = child.width * child.height;
            m_x->window = children[index];
        }
    }
    XFree(children);
    if (m_x->window != 0)
        XSetInputFocus(m_x->display, m_x->window, RevertToPointerRoot, CurrentTime);
    return m_x->window != 0;
}

void Screen::resizeWindow(QSize size)
{
    XMoveResizeWindow(m_x->display, m_x->window, 0, 0, size.width(), size.height());
    XFlush(m_x->display);
}

Screen::Pixels Screen::sample() const
{
    XWindowAttributes window{};
    XGetWindowAttributes(m_x->display, m_x->window, &window);
    XImage *image =
        XGetImage(m_x->display, m_x->window, 0, 0, window.width, window.height, AllPlanes, ZPixmap);
    Pixels pixels;
    if (!image)
        return pixels;
    for (int row = 0; row < window.height; row += 4) {
        for (int column = 0; column < window.width; column += 4)
            pixels.append(static_cast<quint32>(XGetPixel(image, column, row)));
    }
    XDestroyImage(image);
    return pixels;
}

void Screen::setKey(const char *name, bool isDown)
{
    XTestFakeKeyEvent(m_x->display, XKeysymToKeycode(m_x->display, XStringToKeysym(name)),
                      isDown ? True : False, 0);
    XFlush(m_x->display);
}

void Screen::tap(const char *name)
{
    setKey(name, true);
    wait(40ms);
    setKey(name, false);
}

void Screen::click(QPoint place)
{
    XTestFakeMotionEvent(m_x->display, -1, place.x(), place.y(), 0);
    for (const int isDown : {True, False}) {
        wait(60ms);
        XTestFakeButtonEvent(m_x->display, Button1, isDown, 0);
    }
    XFlush(m_x->display);
}

} // namespace arcade::bench
