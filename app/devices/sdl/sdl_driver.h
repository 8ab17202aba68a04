#pragma once

#include "app/devices/driver.h"

#include <QObject>

namespace arcade {

class SdlDriver final : public QObject, public Driver
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "io.canvas_arcade.Driver/1")
    Q_INTERFACES(arcade::Driver)

public:
    std::unique_ptr<Speaker> openSpeaker(int sampleRate) override;
    std::unique_ptr<PadPort> openPads() override;
};

} // namespace arcade
