// Matches the unnamed boxes of different sheets. A file's own sheet shows its unnamed includes, its *slots*.
// On any other sheet, a box that the file points to is one of its slots, and each slot is one of the boxes.
#pragma once

#include "libgraph/doxygen/solve/solution.hpp"

namespace incgraph::doxygen {

// First where only one match is left, then by the likeliest.
void match_unnamed(const Site& site, Solution& solution);

}  // namespace incgraph::doxygen
