#pragma once

namespace arcade {

class Settings;
struct Request;

/// Lets what the command line asks for take the place of the stored choices, for this run only.
void overrideSettings(Settings &settings, const Request &request);

} // namespace arcade
