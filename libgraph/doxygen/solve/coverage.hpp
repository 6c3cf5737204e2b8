// How much of the project the sheets cover: which of them Doxygen cut short, and which files have no sheet
// because they include nothing.
#pragma once

#include "libgraph/doxygen/solve/solution.hpp"

namespace incgraph::doxygen {

void find_cuts(const Site& site, Solution& solution);

// Closes the files whose includes are all known although they have no sheet. Returns whether proofs may
// rest on that, because no sheet at all is missing.
bool close_leaves(const Site& site, Solution& solution);

}  // namespace incgraph::doxygen
