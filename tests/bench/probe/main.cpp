// Measures Canvas Arcade, and the peers that are installed, from outside on X servers of its own.
// Arguments choose the subjects whose names contain them. It exits with 1 if a target is missed.

#include "tests/bench/probe/report.h"

#include <QCoreApplication>

using namespace arcade::bench;

namespace {

Trials chosenTrials(const QStringList &words)
{
    Trials trials;
    for (const Subject &subject : allSubjects()) {
        const auto isInName = [&subject](const QString &word) {
            return subject.name.contains(word);
        };
        if (words.isEmpty() || std::ranges::any_of(words, isInName))
            trials.emplace_back(subject);
    }
    trials.remove_if(std::not_fn(&Trial::isInstalled));
    return trials;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    Trials trials = chosenTrials(QCoreApplication::arguments().mid(1));

    if (trials.empty())
        qFatal("No installed subject has such a name");

    // In rounds, so that a machine whose speed drifts treats all subjects alike.
    constexpr int rounds = 3;
    for (int round = 0; round < rounds; ++round) {
        for (Trial &trial : trials) {
            Screen screen(trial.subject().screenSize);
            trial.run(screen);
        }
    }
    printFigures(trials);
    return printVerdicts(trials) ? EXIT_SUCCESS : EXIT_FAILURE;
}
