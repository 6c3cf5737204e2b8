// Sends the believed arrows through the lanes, each over all its routes at once, the straighter the likelier.
// A lane that stays emptier than its gap says is evidence for any arrow that could use it, and an overfull
// one is evidence against.
#pragma once

#include <span>
#include <vector>

#include "libgraph/doxygen/infer/candidates.hpp"

namespace incgraph::infer {

// Logarithms; both are 0 for an arrow that passes no row.
struct Route {
  // How easily the lanes lead from the one box to the other.
  float directness = 0;
  // How much those lanes want for more arrows.
  float vacancy = 0;
};

// One for each candidate. Takes time and memory for every pair of a box and a lane below it.
std::vector<Route> weigh_routes(const Layout& layout, std::span<const Candidate> candidates);

}  // namespace incgraph::infer
