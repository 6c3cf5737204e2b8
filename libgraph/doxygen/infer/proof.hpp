// The arrows that every graph with this drawing has. A proof may use the order and the numbers, and that each
// box has an arrow from some box above it. It may not assume that a given arrow leads down, which a cycle can
// undo, nor that an unlinked box is a leaf, which a setting can undo; neither shows in a map.
#pragma once

#include <vector>

#include "libgraph/doxygen/infer/layout.hpp"

namespace incgraph::infer {

// Between nodes, sorted. Nothing for a drawing that Graphviz cannot have made as it stands.
std::vector<Arrow> prove_arrows(const Layout& layout);

}  // namespace incgraph::infer
