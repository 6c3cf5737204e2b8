// From beliefs in single arrows to one graph that fits the drawing.
#pragma once

#include <span>
#include <vector>

#include "libgraph/doxygen/infer/candidates.hpp"

namespace incgraph::infer {

// The likely candidates, and the likeliest of the rest where the drawing needs more arrows than those.
std::vector<Candidate> choose_arrows(const Layout& layout, std::span<const Candidate> candidates);

}  // namespace incgraph::infer
