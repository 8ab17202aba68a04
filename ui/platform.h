#pragma once

#include <functional>
#include <optional>

class QKeyEvent;
class QObject;

/// What Qt does not offer, and differs between operating systems.
namespace arcade::platform {

/// The place of the key, as in Linux's input-event-codes.h. Empty where that is not known.
std::optional<unsigned> kernelCodeOf(const QKeyEvent &event);

/// Runs `work` while whatever it writes to standard error goes nowhere.
void withoutErrorOutput(const std::function<void()> &work);

/// Calls `handler` from the event loop when the system asks the program to end, as by SIGTERM.
void onTermination(QObject &context, std::function<void()> handler);

} // namespace arcade::platform
