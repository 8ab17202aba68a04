#pragma once

#include <functional>

class QObject;

/// What Qt does not offer, and differs between operating systems.
namespace arcade::platform {

/// Runs `work` while whatever it writes to standard error goes nowhere.
void withoutErrorOutput(const std::function<void()> &work);

/// Calls `handler` from the event loop when the system asks the program to end, as by SIGTERM.
void onTermination(QObject &context, std::function<void()> handler);

} // namespace arcade::platform
