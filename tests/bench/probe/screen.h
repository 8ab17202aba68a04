#pragma once

#include <QList>
#include <QPoint>
#include <QSize>

#include <chrono>
#include <memory>

namespace arcade::bench {

using Instant = std::chrono::steady_clock::time_point;
using Milliseconds = std::chrono::duration<double, std::milli>;

/// An X server as a player meets it: pixels come out, keys and clicks go in.
class Screen
{
public:
    using Pixels = QList<quint32>;

    explicit Screen(const QByteArray &displayName);
    ~Screen();

    /// Returns whether anything was drawn before the deadline.
    bool waitForDrawing(Instant deadline);
    void wait(std::chrono::milliseconds time);

    /// Turns to the largest window, and gives it the focus. Returns whether there is one.
    bool findWindow();
    void resizeWindow(QSize size);
    /// Every fourth pixel of every fourth row of that window.
    Pixels sample() const;

    /// By its X name, such as "Left".
    void setKey(const char *name, bool isDown);
    void tap(const char *name);
    void click(QPoint place);

private:
    /// Xlib's macros do not get along with Qt's headers.
    struct Connection;
    std::unique_ptr<Connection> m_x;
};

} // namespace arcade::bench
