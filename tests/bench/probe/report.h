#pragma once

#include "tests/bench/probe/trial.h"

#include <list>

namespace arcade::bench {

using Trials = std::list<Trial>;

void printFigures(const Trials &trials);
/// Sets our worst figure against each target, where both sides were measured. Returns whether all
/// of those are met.
bool printVerdicts(const Trials &trials);

} // namespace arcade::bench
