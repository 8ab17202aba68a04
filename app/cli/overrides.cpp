#include "app/cli/overrides.h"

#include "app/cli/command_line.h"
#include "app/storage/settings.h"

#include <QFileInfo>

namespace arcade {

void overrideSettings(Settings &settings, const Request &request)
{
    settings.overrideForThisRun([&] {
        if (!request.language.isEmpty())
            settings.setLanguage(request.language);
        if (request.renderer)
            settings.setRenderer(*request.renderer);
        if (!request.game)
            return;
        settings.setLastGame(*request.game);
        settings.setLastMode(*request.game, request.mode->id);
        if (request.levels)
            settings.chooseLevels(*request.game, QFileInfo(request.levels->path).absoluteFilePath(),
                                  1);
        settings.setOptions(*request.game, request.options);
        if (request.seats)
            settings.setPlayers(*request.game, *request.mode, *request.seats);
    });
}

} // namespace arcade
