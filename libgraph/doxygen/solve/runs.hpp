// Where a root's run of areas ends. When `a.cpp` includes `a.h` and that includes `b.h`, every map has the
// same numbers and order whether or not `a.cpp` includes `b.h` as well.
#pragma once

#include "libgraph/doxygen/solve/solution.hpp"

namespace incgraph::doxygen {

// Decides the possible edges that the place of the root, or a replay, can decide.
void end_runs(const Site& site, Solution& solution);

}  // namespace incgraph::doxygen
