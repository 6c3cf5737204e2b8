// The arrows of a page's copy of a map. It keeps each arrow's outline but not the id that names its ends.
#pragma once

#include <span>
#include <vector>

#include "libgraph/doxygen/format/drawing.hpp"

namespace incgraph::doxygen {

// An outline is x,y,x,y,... along one side of the line and back along the other. Empty unless each line
// runs from one box to another.
std::vector<Arrow> trace_arrows(std::span<const Box> boxes, std::span<const std::vector<int>> outlines);

}  // namespace incgraph::doxygen
