// Image maps, wherever they stand: a `.map` file, a page, or text that someone pasted them into. One rule
// covers every wrapper: a map is its <map> and <area> tags, and nothing around or between them counts.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "libgraph/doxygen/format/drawing.hpp"

namespace incgraph::doxygen {

// The parts of the text from each <map> to its </map>. Throws Error when one is cut short.
std::vector<std::string_view> find_maps(std::string_view text, const std::string& file);

// Reads one of those parts. Throws Error when it is damaged.
Drawing read_map(std::string_view text, std::string_view part, const std::string& file);

// Reads them all. Throws Error when there is none.
std::vector<Drawing> read_maps(std::string_view text, const std::string& file);

}  // namespace incgraph::doxygen
