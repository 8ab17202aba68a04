#include "app/input/gamepads.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace arcade {

namespace {

using namespace std::chrono_literals;
using Axis = PadReport::Axis;

/// An axis that counts as a button from some way out.
struct AxisButton
{
    Axis axis;
    double threshold;
    const char *name;
};

/// Up and down take a firmer push, because in Blocks a slip upwards would drop the piece.
constexpr std::array<AxisButton, 6> axisButtons{{{Axis::StickX, -0.5, "PadLeft"},
                                                 {Axis::StickX, 0.5, "PadRight"},
                                                 {Axis::StickY, -0.85, "PadUp"},
                                                 {Axis::StickY, 0.75, "PadDown"},
                                                 {Axis::LeftTrigger, 0.4, "PadLT"},
                                                 {Axis::RightTrigger, 0.4, "PadRT"}}};

/// Slow near the middle, for aiming.
int tiltOf(double deflection)
{
    constexpr double deadZone = 0.18;
    const double share =
        std::clamp((std::abs(deflection) - deadZone) / (0.95 - deadZone), 0.0, 1.0);
    return signOf(deflection) * qRound(Stick::fullTilt * share * (0.4 + 0.6 * share));
}

} // namespace

Gamepads::Gamepads(QObject *parent) : QObject(parent)
{
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
    // The first poll loads the driver, which must not delay the first picture.
    m_timer.start(250ms);
}

void Gamepads::poll()
{
    if (!m_port && Driver::instance() != nullptr)
        m_port = Driver::instance()->openPads();
    if (!m_port) {
        m_timer.stop();
        return;
    }
    while (const std::optional<PadReport> report = m_port->next())
        std::visit([&](auto change) { follow(report->device, change); }, report->change);

    const auto withPads = m_isEager ? 4ms : 25ms;
    if (const auto interval = m_pads.isEmpty() ? 1000ms : withPads;
        interval != m_timer.intervalAsDuration())
        m_timer.start(interval);
}

void Gamepads::follow(int device, PadReport::Plug plug)
{
    if (!plug.isIn) {
        Q_EMIT disconnected(m_pads.take(device).number);
        return;
    }
    int number = 0;
    while (std::ranges::count(std::as_const(m_pads), number, &Pad::number) > 0)
        ++number;
    m_pads.insert(device, {number});
    Q_EMIT connected(number);
}

void Gamepads::follow(int device, PadReport::Press press)
{
    announce(m_pads[device].number, press, false);
}

void Gamepads::follow(int device, PadReport::Tilt tilt)
{
    Pad &pad = m_pads[device];
    const bool isStick = tilt.axis == Axis::StickX || tilt.axis == Axis::StickY;
    if (isStick) {
        int &along = tilt.axis == Axis::StickX ? pad.stick.x : pad.stick.y;
        if (const int next = tiltOf(tilt.deflection); std::exchange(along, next) != next)
            Q_EMIT stickMoved(pad.number, pad.stick);
    }
    for (const auto &[axis, threshold, name] : axisButtons) {
        const bool wasDown = pad.tilted.contains(name);
        // It lets go a little further in, so that a trembling thumb does not tap.
        const bool isDown = tilt.deflection / threshold > (wasDown ? 0.75 : 1);
        if (axis != tilt.axis || isDown == wasDown)
            continue;
        if (isDown)
            pad.tilted.insert(name);
        else
            pad.tilted.remove(name);
        announce(pad.number, {name, isDown}, isStick);
    }
}

void Gamepads::announce(int pad, PadReport::Press press, bool isStick)
{
    if (press.isDown)
        Q_EMIT pressed(pad, Key(press.name), isStick);
    else
        Q_EMIT released(pad, Key(press.name));
}

} // namespace arcade
