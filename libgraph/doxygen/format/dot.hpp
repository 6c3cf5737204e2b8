// The `.dot` files that Doxygen hands to Graphviz, and keeps with DOT_CLEANUP=NO.
#pragma once

#include <string>
#include <string_view>

#include "libgraph/doxygen/format/drawing.hpp"

namespace incgraph::doxygen {

// Reads as much of the DOT language as Doxygen writes: one digraph of nodes and arrows, with attributes and
// comments. Throws Error on anything else.
Drawing read_dot(std::string_view text, const std::string& file);

}  // namespace incgraph::doxygen
