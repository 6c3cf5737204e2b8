// Graphs as `.svg` pictures, plain or interactive.
#pragma once

#include <string>
#include <string_view>

#include "libgraph/doxygen/format/drawing.hpp"

namespace incgraph::doxygen {

// Throws Error when the picture is damaged, or is no graph of Doxygen's.
Drawing read_svg(std::string_view text, const std::string& file);

}  // namespace incgraph::doxygen
