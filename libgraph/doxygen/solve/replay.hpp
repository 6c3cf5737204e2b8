// Doxygen's walk and Graphviz's writing of the areas, done again over a known graph.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "libgraph/doxygen/format/drawing.hpp"

namespace incgraph::doxygen {

// Both hold just the boxes that the root reaches.
struct Replay {
  std::vector<BoxIndex> by_number;
  std::vector<BoxIndex> by_area;
};

// The arrows out of each box are in the order of its #include lines.
Replay replay(std::size_t boxes, std::span<const Arrow> arrows);

}  // namespace incgraph::doxygen
