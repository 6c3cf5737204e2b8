// Guesses Doxygen's walk for the copy of a map inside a page, which keeps the order of the areas but
// not their numbers. A beam search replays the writing of the areas, one at a time.
#pragma once

#include "libgraph/doxygen/infer/layout.hpp"
#include "libgraph/doxygen/infer/owners.hpp"

namespace incgraph::infer {

// Reorders the layout, whose nodes are in area order, by the likeliest walk.
Owners guess_walk(Layout& layout);

}  // namespace incgraph::infer
