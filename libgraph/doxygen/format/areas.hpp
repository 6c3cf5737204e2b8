// The meaning of a map's areas, in all three generations of map, whichever parser found them.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "libgraph/base/diagnostic.hpp"
#include "libgraph/doxygen/format/drawing.hpp"

namespace incgraph::doxygen {

struct Area {
  std::string_view shape;
  std::string_view id;
  std::string_view href;
  std::string_view coords;
  int line = 0;  // From 1, within the map.
};

struct MapPlace {
  const std::string& file;
  std::string_view before;  // The file's text above the map.

  Error error(int line, std::string cause) const;
};

// Doxygen's own limit for DOT_GRAPH_MAX_NODES.
inline constexpr std::size_t kMaxBoxes = 10'000;

Drawing read_areas(std::string_view map_name, std::span<const Area> areas, const MapPlace& place);

}  // namespace incgraph::doxygen
