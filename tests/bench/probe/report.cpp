#include "tests/bench/probe/report.h"

#include <cstdio>

namespace arcade::bench {

namespace {

using enum Subject::Kind;
using enum Subject::Play;

using Figure = std::function<double(const Trial &)>;
using Plays = QList<Subject::Play>;

struct Target
{
    const char *name;
    Figure figure;
    Plays ours;
    /// A share of the best figure among these peers. Without any, the limit itself.
    double limit;
    Plays peers{};
};

Figure medianOf(double Load::*figure)
{
    return [figure](const Trial &trial) { return trial.median(figure); };
}

QList<Target> allTargets()
{
    const Plays all{Idle, FallingBlocks, BlocksDuel, Balls, Curves};
    const Figure cpu = medianOf(&Load::cpuPercent);
    return {{"start, ms", &Trial::startTime, all, 0.5, all},
            {"memory, MB", medianOf(&Load::megabytes), all, 0.5, all},
            {"key in Blocks, ms", &Trial::keyTime, {FallingBlocks}, 1.0 / 15, {FallingBlocks}},
            {"CPU in Blocks, %", cpu, {FallingBlocks}, 0.5, {FallingBlocks}},
            {"CPU in a duel, %", cpu, {BlocksDuel}, 0.5, {BlocksDuel}},
            {"CPU with balls, %", cpu, {Balls}, 0.5, {Balls}},
            {"CPU in Kurve, %", cpu, {Curves}, 1, {Balls}},
            {"frame gap p99, ms", medianOf(&Load::frameGap), {Balls, Curves}, 20},
            {"idle frames/s", medianOf(&Load::framesPerSecond), {Idle}, 0},
            {"idle wake-ups/s", medianOf(&Load::wakeUpsPerSecond), {Idle}, 3}};
}

QList<double> figuresOf(const Trials &trials, const Figure &figure, Subject::Kind kind,
                        const Plays &plays)
{
    QList<double> figures;
    for (const Trial &trial : trials) {
        if (trial.subject().kind == kind && plays.contains(trial.subject().play))
            figures << figure(trial);
    }
    return figures;
}

} // namespace

void printFigures(const Trials &trials)
{
    std::puts("                 start ms   CPU %      MB frames/s  gap p99 wake-ups/s  key ms");
    for (const Trial &trial : trials) {
        const QString key =
            trial.keyTime() > 0 ? QString::number(trial.keyTime(), 'f', 2) : QString();
        std::printf("%-16s %8.0f %7.1f %7.0f %8.0f %8.1f %10.0f %7s\n",
                    qPrintable(trial.subject().name), trial.startTime(),
                    trial.median(&Load::cpuPercent), trial.median(&Load::megabytes),
                    trial.median(&Load::framesPerSecond), trial.median(&Load::frameGap),
                    trial.median(&Load::wakeUpsPerSecond), qPrintable(key));
    }
}

bool printVerdicts(const Trials &trials)
{
    std::puts("\n                  our worst   limit");
    bool areAllMet = true;
    for (const Target &target : allTargets()) {
        const QList<double> ours = figuresOf(trials, target.figure, Own, target.ours);
        const QList<double> peers = figuresOf(trials, target.figure, ToolkitPeer, target.peers);
        if (ours.isEmpty() || peers.isEmpty() != target.peers.isEmpty())
            continue;
        const double worst = std::ranges::max(ours);
        const double limit = target.limit * (peers.isEmpty() ? 1 : std::ranges::min(peers));
        std::printf("%-18s %8.2f %7.2f  %s\n", target.name, worst, limit,
                    worst <= limit ? "met" : "MISSED");
        areAllMet = areAllMet && worst <= limit;
    }
    return areAllMet;
}

} // namespace arcade::bench
