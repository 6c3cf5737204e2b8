// What the numbers tell. They are the order of a depth-first walk, so the nodes met inside a box
// follow it without a break, and they include all that it owns. This weighs every tree that the walk
// may have taken at once, by an inside-outside pass over those stretches.
#pragma once

#include "libgraph/doxygen/infer/matrix.hpp"
#include "libgraph/doxygen/infer/owners.hpp"

namespace incgraph::infer {

// Probabilities, by [earlier node][later node].
struct Walk {
  // The walk met the later through an arrow from the earlier.
  Matrix<float> parent;
  // The walk was inside the earlier when it met the later.
  Matrix<float> ancestor;
};

Walk weigh_walks(const Layout& layout, const Prior& prior, const Owners& owners);

}  // namespace incgraph::infer
