#include "app/input/gamepads.h"
#include "app/sdl/subsystem.h"

#include <QTimer>

namespace arcade {
namespace {

using namespace std::chrono_literals;

constexpr double deadZone = 0.18;

constexpr auto buttonNames = std::to_array<std::pair<SDL_GameControllerButton, const char *>>(
    {{SDL_CONTROLLER_BUTTON_A, "PadA"},
     {SDL_CONTROLLER_BUTTON_B, "PadB"},
     {SDL_CONTROLLER_BUTTON_X, "PadX"},
     {SDL_CONTROLLER_BUTTON_Y, "PadY"},
     {SDL_CONTROLLER_BUTTON_BACK, "PadBack"},
     {SDL_CONTROLLER_BUTTON_START, "PadStart"},
     {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "PadLB"},
     {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "PadRB"},
     {SDL_CONTROLLER_BUTTON_DPAD_UP, "PadUp"},
     {SDL_CONTROLLER_BUTTON_DPAD_DOWN, "PadDown"},
     {SDL_CONTROLLER_BUTTON_DPAD_LEFT, "PadLeft"},
     {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "PadRight"}});

/// An axis that counts as a button from some way out.
struct AxisButton
{
    SDL_GameControllerAxis axis;
    double threshold;
    const char *name;
};

/// Up and down take a firmer push, because in Blocks a slip upwards would drop the piece.
constexpr std::array<AxisButton, 6> axisButtons{{{SDL_CONTROLLER_AXIS_LEFTX, -0.5, "PadLeft"},
                                                 {SDL_CONTROLLER_AXIS_LEFTX, 0.5, "PadRight"},
                                                 {SDL_CONTROLLER_AXIS_LEFTY, -0.85, "PadUp"},
                                                 {SDL_CONTROLLER_AXIS_LEFTY, 0.75, "PadDown"},
                                                 {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0.4, "PadLT"},
                                                 {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.4, "PadRT"}}};

/// Slow near the middle, for aiming.
int tiltOf(double deflection)
{
    const double share =
        std::clamp((std::abs(deflection) - deadZone) / (0.95 - deadZone), 0.0, 1.0);
    return signOf(deflection) * qRound(Stick::fullTilt * share * (0.4 + 0.6 * share));
}

class SdlGamepads final : public Gamepads
{
public:
    explicit SdlGamepads(QObject *parent) : Gamepads(parent)
    {
        connect(&m_timer, &QTimer::timeout, this, &SdlGamepads::poll);
        // The first poll starts SDL, which must not delay the first picture.
        m_timer.start(250ms);
    }

    void poll() override
    {
        if (!m_sdl)
            m_sdl.emplace(SDL_INIT_GAMECONTROLLER);
        for (SDL_Event event; m_sdl->isRunning() && SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_CONTROLLERDEVICEADDED)
                add(event.cdevice.which);
            else if (event.type == SDL_CONTROLLERDEVICEREMOVED)
                remove(event.cdevice.which);
            else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP)
                reportButton(event.cbutton);
            else if (event.type == SDL_CONTROLLERAXISMOTION)
                reportAxis(event.caxis);
        }
        const auto withPads = m_isEager ? 4ms : 25ms;
        if (const auto interval = m_pads.empty() ? 1000ms : withPads;
            interval != m_timer.intervalAsDuration())
            m_timer.start(interval);
    }

    void setEager(bool isEager) override { m_isEager = isEager; }

private:
    struct Pad
    {
        std::shared_ptr<SDL_GameController> controller;
        int number = 0;
        Stick stick{};
        std::array<bool, axisButtons.size()> axisButtonsDown{};
    };

    void add(int deviceIndex)
    {
        SDL_GameController *controller = SDL_GameControllerOpen(deviceIndex);
        if (!controller)
            return;
        Pad pad{{controller, SDL_GameControllerClose}};
        while (std::ranges::any_of(
            m_pads, [&pad](const auto &other) { return other.second.number == pad.number; }))
            ++pad.number;
        if (m_pads.emplace(SDL_JoystickGetDeviceInstanceID(deviceIndex), pad).second)
            Q_EMIT connected(pad.number);
    }

    void remove(SDL_JoystickID instance)
    {
        if (const auto gone = m_pads.extract(instance))
            Q_EMIT disconnected(gone.mapped().number);
    }

    void reportButton(const SDL_ControllerButtonEvent &event)
    {
        for (const auto &[button, name] : buttonNames) {
            if (button == event.button && m_pads.contains(event.which))
                report(m_pads[event.which].number, name, event.state == SDL_PRESSED, false);
        }
    }

    void reportAxis(const SDL_ControllerAxisEvent &event)
    {
        if (!m_pads.contains(event.which))
            return;
        Pad &pad = m_pads[event.which];
        const double deflection = event.value / 32767.0;
        Stick stick = pad.stick;
        if (event.axis == SDL_CONTROLLER_AXIS_LEFTX || event.axis == SDL_CONTROLLER_AXIS_LEFTY)
            (event.axis == SDL_CONTROLLER_AXIS_LEFTX ? stick.x : stick.y) = tiltOf(deflection);
        if (std::exchange(pad.stick, stick) != stick)
            Q_EMIT stickMoved(pad.number, stick);

        for (std::size_t index = 0; index < axisButtons.size(); ++index) {
            const auto &[axis, threshold, name] = axisButtons[index];
            bool &wasDown = pad.axisButtonsDown[index];
            // It lets go a little further in, so that a trembling thumb does not tap.
            const bool isDown = deflection / threshold > (wasDown ? 0.75 : 1);
            if (axis == event.axis && std::exchange(wasDown, isDown) != isDown)
                report(pad.number, name, isDown, axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT);
        }
    }

    void report(int pad, const char *name, bool isDown, bool isStick)
    {
        if (!isDown) {
            Q_EMIT released(pad, Key(name));
            return;
        }
        Q_EMIT pressed(pad, Key(name), isStick);
    }

    std::optional<SdlSubsystem> m_sdl;
    std::map<SDL_JoystickID, Pad> m_pads;
    QTimer m_timer;
    bool m_isEager = false;
};

} // namespace

Gamepads *Gamepads::create(QObject *parent)
{
    return new SdlGamepads(parent);
}

} // namespace arcade
