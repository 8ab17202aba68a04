#pragma once

#include "app/cli/command_line.h"

namespace arcade {

enum ExitCode { Success = 0, FileFailure = 1, WrongArgument = 2 };

/// Carries out any request that needs no window. A screenshot needs a QGuiApplication.
ExitCode runCommand(const Catalogue &catalogue, const CommandLine &commandLine);

} // namespace arcade
