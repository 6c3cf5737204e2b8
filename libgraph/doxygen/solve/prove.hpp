// The includes that are stated, and those without which no graph could have given these sheets.
#pragma once

#include "libgraph/doxygen/solve/solution.hpp"

namespace incgraph::doxygen {

// Takes each sheet alone, then all together. Where many disagree, they are not of one release, and each
// keeps just what it proves alone.
Solution prove(const Site& site);

// Lets what each sheet proves or rules out narrow the others, until nothing changes.
void prove_together(const Site& site, Solution& solution);

}  // namespace incgraph::doxygen
