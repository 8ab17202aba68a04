#pragma once

#include <QList>
#include <QPoint>
#include <QProcess>
#include <QSize>

#include <chrono>
#include <memory>

namespace arcade::bench {

using Instant = std::chrono::steady_clock::time_point;
using Milliseconds = std::chrono::duration<double, std::milli>;

inline constexpr QSize usualWindowSize(1280, 720);

/// An X server of its own, as a player meets it: pixels come out, keys and clicks go in.
class Screen
{
public:
    using Pixels = QList<quint32>;

    explicit Screen(QSize size);
    ~Screen();

    /// For DISPLAY.
    const QString &name() const { return m_name; }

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
    QProcess m_server;
    QString m_name;
    std::unique_ptr<Connection> m_x;
};

} // namespace arcade::bench
