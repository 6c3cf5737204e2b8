// The places where long arrows can pass a row. Each takes one lane, and Graphviz packs rows tightly, so a gap
// of exactly k lanes is passed by exactly k arrows, and any other gap by at most as many as fit.
#pragma once

#include <vector>

#include "libgraph/doxygen/infer/layout.hpp"

namespace incgraph::infer {

// In a wide gap, one of these stands for several lanes.
struct Lane {
  float x = 0;
  float room = 0;
  bool packed = false;
};

struct Extent {
  float left = 0;
  float right = 0;
};

Extent extent_of(const Layout& layout);

// From left to right, with the margins of the drawing.
std::vector<Lane> lanes_of(const Layout& layout, int row, Extent extent);

}  // namespace incgraph::infer
