// Guesses Doxygen's walk for the copy of a map inside a page, which keeps the order of the areas but
// not their numbers. A beam search replays the writing of the areas, one at a time.
#pragma once

#include "libgraph/doxygen/infer/owners.hpp"

namespace incgraph::infer {

// Reorders the layout by the likeliest walk, whatever numbers it has.
Owners guess_walk(Layout& layout, const Prior& prior);

}  // namespace incgraph::infer
