#pragma once

#include <QtPlugin>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <variant>

namespace arcade {

/// An open sound device. Destroying it closes the device.
class Speaker
{
public:
    virtual ~Speaker() = default;
    /// Takes samples for left and right in turn, which must outlive the speaker. The gains run
    /// from 0 to 1.
    virtual void play(std::span<const std::int16_t> stereo, double leftGain, double rightGain,
                      double volume) = 0;
};

/// Something that has happened to a gamepad.
struct PadReport
{
    enum class Axis { StickX, StickY, LeftTrigger, RightTrigger };

    struct Plug
    {
        bool isIn;
    };
    struct Press
    {
        /// See Key.
        const char *name;
        bool isDown;
    };
    struct Tilt
    {
        Axis axis;
        /// From -1 to 1.
        double deflection;
    };

    /// A pad has a new one each time it is plugged in.
    int device;
    std::variant<Plug, Press, Tilt> change;
};

class PadPort
{
public:
    virtual ~PadPort() = default;
    /// Empty once all has been told. A pad's first report is that it was plugged in.
    virtual std::optional<PadReport> next() = 0;
};

/// Sound and gamepads. They are a plug-in, because loading their libraries along with the program
/// would delay its first picture by a quarter.
class Driver
{
public:
    /// Loads the plug-in on first use. Null in a build without one.
    static Driver *instance();

    virtual ~Driver() = default;
    /// Both are null if the system offers none.
    virtual std::unique_ptr<Speaker> openSpeaker(int sampleRate) = 0;
    virtual std::unique_ptr<PadPort> openPads() = 0;
};

} // namespace arcade

Q_DECLARE_INTERFACE(arcade::Driver, "io.canvas_arcade.Driver/1")
