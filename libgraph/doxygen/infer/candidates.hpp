// The arrows that a drawing allows, with what its order and numbers say of each.
#pragma once

#include <vector>

#include "libgraph/doxygen/infer/layout.hpp"

namespace incgraph::infer {

// Beyond this many boxes, nothing is computed for every pair of them.
inline constexpr Node kMostBoxesInFull = 1000;

// An arrow that leads down.
struct Candidate {
  Node from = 0;
  Node to = 0;
  // The probabilities that `from` owns `to`, that the walk met `to` through this arrow, and that the order
  // leaves room for the arrow at all.
  float owner = 0;
  float parent = 0;
  float allowed = 0;
  // The current belief in the arrow.
  float probability = 0;
  bool proved = false;
  // Proved or hinted, so the belief stays as it is.
  bool settled = false;
};

// Sorted by `from`, then `to`. The root has one to every other node, so that all can be reached. A layout
// whose numbers are missing, or do not fit its order, is first reordered by the likeliest walk.
std::vector<Candidate> list_candidates(Layout& layout, const Hints& hints);

}  // namespace incgraph::infer
