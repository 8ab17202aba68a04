#include "app/seed.h"
#include "tests/bench/bench.h"
#include "tests/support/arcade.h"
#include "tests/support/data_folder.h"
#include "ui/widgets/style.h"

#include <QDialog>

using namespace Qt::StringLiterals;

namespace arcade::bench {
namespace {

using namespace std::chrono_literals;
using test::Arcade;

/// As many as the usual tables hold, which is ten times a top ten.
void storeManyResults(Storage &storage)
{
    for (const GameEntry *game : storage.catalogue) {
        for (const ModeInfo &mode : game->info().modes) {
            const Setup setup = game->info().defaultSetup(mode);
            for (int score = 0; score < 100; ++score)
                storage.results.add(*game, {setup,
                                            QDateTime::currentDateTime(),
                                            std::vector(setup.seats.size(), score),
                                            {},
                                            freshId()});
        }
    }
}

} // namespace

void reportWindow()
{
    Arcade arcade;
    storeManyResults(arcade.storage());
    arcade.relaunch(u"--game blocks"_s);
    arcade.trigger(u"leaveAction"_s);
    std::puts("From the command to the painted window, with 100 results in every mode, in ms");
    const auto report = [](const QString &name, const auto &command) {
        std::printf("  %-15s %5.1f\n", qPrintable(name), millisecondsOf(command));
    };
    for (const QString &action : {u"settingsAction"_s, u"resultsAction"_s, u"helpAction"_s,
                                  u"levelsAction"_s, u"aboutAction"_s}) {
        report(action, [&] { arcade.trigger(action); });
        arcade.find<QDialog>().reject();
        Arcade::settle();
    }
    report(u"language"_s, [&] { arcade.chooseLanguage(u"ru"_s); });
    report(u"theme"_s, [&] {
        arcade.storage().settings.setProgram({{"theme", 1}});
        arcade.chooseLanguage(u"ru"_s);
    });
}

void reportMemory()
{
    std::puts("Resident MB in a window of computer play, after 5 minutes, an hour and four hours");
    for (const char *arguments :
         {"kurve --mode party --seats normal,normal,normal,normal,normal,normal,normal,normal",
          "blocks --mode zen --seats hard", "bricks --seats hard", "tennis --seats hard,hard",
          "spots --seats hard"}) {
        Arcade arcade(u"--game "_s + QLatin1String(arguments));
        const auto play = [&arcade](std::chrono::seconds time) {
            for (; time > 0s; --time) {
                arcade.wait(1s);
                if (arcade.state() == Controller::State::Finished)
                    arcade.trigger(u"restartAction"_s);
                Arcade::settle();
            }
            return residentMegabytes();
        };
        const std::array sizes{play(5min), play(55min), play(3h)};
        std::printf("  %-7s %5.1f %5.1f %5.1f\n", arcade.match().setup().game.c_str(), sizes[0],
                    sizes[1], sizes[2]);
    }
}

} // namespace arcade::bench
