#include "app/devices/sdl/sdl_driver.h"
#include "app/devices/sdl/subsystem.h"

#include <map>

namespace arcade {

namespace {

/// Empty for those that no game uses.
std::optional<const char *> nameOfButton(int button)
{
    static const std::map<int, const char *> names{{SDL_CONTROLLER_BUTTON_A, "PadA"},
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
                                                   {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "PadRight"}};
    return names.contains(button) ? std::optional(names.at(button)) : std::nullopt;
}

std::optional<PadReport::Axis> axisOf(int axis)
{
    using enum PadReport::Axis;
    static const std::map<int, PadReport::Axis> axes{
        {SDL_CONTROLLER_AXIS_LEFTX, StickX},
        {SDL_CONTROLLER_AXIS_LEFTY, StickY},
        {SDL_CONTROLLER_AXIS_TRIGGERLEFT, LeftTrigger},
        {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, RightTrigger}};
    return axes.contains(axis) ? std::optional(axes.at(axis)) : std::nullopt;
}

class SdlPadPort final : public PadPort
{
public:
    bool isOpen() const { return m_sdl.isRunning(); }

    std::optional<PadReport> next() override
    {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (const std::optional<PadReport> report = take(event))
                return report;
        }
        return std::nullopt;
    }

private:
    std::optional<PadReport> take(const SDL_Event &event)
    {
        switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            return open(event.cdevice.which);
        case SDL_CONTROLLERDEVICEREMOVED:
            if (m_pads.erase(event.cdevice.which) > 0)
                return PadReport{event.cdevice.which, PadReport::Plug{false}};
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (const auto name = nameOfButton(event.cbutton.button);
                name && m_pads.contains(event.cbutton.which))
                return PadReport{event.cbutton.which,
                                 PadReport::Press{*name, event.cbutton.state == SDL_PRESSED}};
            break;
        case SDL_CONTROLLERAXISMOTION:
            if (const auto axis = axisOf(event.caxis.axis);
                axis && m_pads.contains(event.caxis.which))
                return PadReport{
                    event.caxis.which,
                    PadReport::Tilt{*axis, 1.0 * event.caxis.value / SDL_JOYSTICK_AXIS_MAX}};
            break;
        default:
            break;
        }
        return std::nullopt;
    }

    std::optional<PadReport> open(int deviceIndex)
    {
        Controller controller(SDL_GameControllerOpen(deviceIndex), SDL_GameControllerClose);
        const SDL_JoystickID device = SDL_JoystickGetDeviceInstanceID(deviceIndex);
        if (!controller || !m_pads.try_emplace(device, std::move(controller)).second)
            return std::nullopt;
        return PadReport{device, PadReport::Plug{true}};
    }

    using Controller = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;

    SdlSubsystem m_sdl{SDL_INIT_GAMECONTROLLER};
    std::map<SDL_JoystickID, Controller> m_pads;
};

} // namespace

std::unique_ptr<PadPort> SdlDriver::openPads()
{
    auto port = std::make_unique<SdlPadPort>();
    return port->isOpen() ? std::move(port) : nullptr;
}

} // namespace arcade
