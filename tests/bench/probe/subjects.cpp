#include "tests/bench/probe/subjects.h"

#include "tests/bench/probe/screen.h"

using namespace Qt::StringLiterals;

namespace arcade::bench {

namespace {

using namespace std::chrono_literals;
using enum Subject::Kind;
using enum Subject::Play;

void waitForPlay(Screen &screen)
{
    screen.wait(2500ms);
}

void pausePlay(Screen &screen)
{
    screen.tap("p");
    waitForPlay(screen);
}

void launchBall(Screen &screen)
{
    waitForPlay(screen);
    screen.tap("space");
    screen.wait(300ms);
}

/// Finds the way through a program's menus.
std::function<void(Screen &)> clicking(const QList<QPoint> &places, std::chrono::seconds pace = 1s)
{
    return [places, pace](Screen &screen) {
        for (const QPoint place : places) {
            screen.click(place);
            screen.wait(pace);
        }
    };
}

QList<Subject> peers()
{
    return {
        {u"kblocks"_s, ToolkitPeer, FallingBlocks, u"kblocks"_s, clicking({{50, 38}})},
        {u"kblocks duel"_s, ToolkitPeer, BlocksDuel, u"kblocks"_s, clicking({{20, 10}, {60, 60}})},
        {u"quadrapassel"_s, ToolkitPeer, FallingBlocks, u"quadrapassel"_s, clicking({{1060, 638}})},
        {u"kbreakout"_s, ToolkitPeer, Balls, u"QT_QUICK_BACKEND=software kbreakout"_s, launchBall},
        {u"ltris"_s, Reference, FallingBlocks, u"ltris"_s,
         clicking({{160, 268}, {160, 326}, {160, 226}}, 2s)},
        // It fills whatever screen it has.
        {u"lbreakouthd"_s, Reference, Balls,
         u"SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 lbreakouthd"_s,
         clicking({{100, 350}, {150, 310}, {600, 600}}, 2s), usualWindowSize}};
}

Subject own(const QString &name, Subject::Play play, const QString &arguments)
{
    return {name, Own, play, u"canvas-arcade --seed 1 "_s + arguments, waitForPlay};
}

Subject mode(const char *game, const char *id, Subject::Play play, int seats)
{
    // The probe itself plays Blocks, as it does the peers.
    const QString player = play == FallingBlocks ? u"human"_s : u"normal"_s;
    return own(u"%1 %2"_s.arg(QLatin1String(game), QLatin1String(id)), play,
               u"--game %1 --mode %2 --seats %3"_s.arg(QLatin1String(game), QLatin1String(id),
                                                       QStringList(seats, player).join(u',')));
}

} // namespace

QList<Subject> allSubjects()
{
    Subject paused = own(u"paused"_s, Idle, u"--game tennis"_s);
    paused.begin = pausePlay;
    Subject onOpenGl = mode("tennis", "match", Balls, 2);
    onOpenGl.name = u"opengl tennis"_s;
    onOpenGl.kind = Reference;
    onOpenGl.command += u" --renderer opengl"_s;

    return peers()
           + QList<Subject>{{u"bare window"_s, Reference, Balls, u"arcade-bare"_s, waitForPlay},
                            own(u"launcher"_s, Idle, {}),
                            paused,
                            mode("blocks", "marathon", FallingBlocks, 1),
                            mode("blocks", "sprint", FallingBlocks, 1),
                            mode("blocks", "ultra", FallingBlocks, 1),
                            mode("blocks", "dig", FallingBlocks, 1),
                            mode("blocks", "zen", FallingBlocks, 1),
                            own(u"blocks versus"_s, BlocksDuel,
                                u"--game blocks --mode versus --seats human,normal"_s),
                            mode("blocks", "classic", FallingBlocks, 1),
                            mode("bricks", "campaign", Balls, 1),
                            mode("bricks", "classic", Balls, 1),
                            mode("tennis", "match", Balls, 2),
                            mode("tennis", "doubles", Balls, 4),
                            mode("tennis", "classic", Balls, 2),
                            mode("tennis", "training", Balls, 1),
                            mode("spots", "rush", Balls, 1),
                            mode("spots", "duel", Balls, 2),
                            mode("spots", "classic", Balls, 1),
                            mode("kurve", "classic", Curves, 8),
                            mode("kurve", "party", Curves, 8),
                            mode("kurve", "teams", Curves, 8),
                            mode("kurve", "survival", Curves, 8),
                            onOpenGl};
}

} // namespace arcade::bench
