// Where the site is silent, each sheet is guessed as a lone map would be, and the sheets vote.
#pragma once

#include "libgraph/doxygen/solve/solution.hpp"

namespace incgraph::doxygen {

// Afterwards the root of each sheet reaches all its boxes, but for unnamed ones that a list has named.
void guess(Site& site, Solution& solution);

}  // namespace incgraph::doxygen
