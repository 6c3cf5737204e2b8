// One graph as Doxygen drew it, whichever file it was read from: a map, a picture or Graphviz's input.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "libgraph/doxygen/format/names.hpp"
#include "libgraph/doxygen/infer/infer.hpp"

namespace incgraph::doxygen {

using infer::Arrow;
using infer::BoxIndex;

inline constexpr BoxIndex kRoot = 0;

// In pixels, with y growing downwards.
struct Rect {
  int left = 0, top = 0, right = 0, bottom = 0;

  int width() const { return right - left; }
  int height() const { return bottom - top; }
  int center() const { return (left + right) / 2; }
  bool is_above(const Rect& other) const { return bottom <= other.top; }
};

// Whether two boxes may have one label: rounding to pixels moves a size by one.
inline bool have_one_size(const Rect& a, const Rect& b) {
  return std::abs(a.width() - b.width()) <= 1 && std::abs(a.height() - b.height()) <= 1;
}

inline constexpr int kMaxCoordinate = 100'000'000;

struct Box {
  Link link;
  std::string label;
  std::uint32_t number = 0;  // Its place in Doxygen's depth-first walk.
  std::uint32_t area = 0;    // Its place among the map's boxes.
  Rect rect;
  bool hides_some = false;  // It has a red border: not all of its arrows were drawn.
};

struct Drawing {
  std::string file;       // What it was read from.
  std::string name;       // Doxygen's name for the graph, as far as it is known.
  std::string root_path;  // As Doxygen displays it.
  std::optional<Direction> direction;
  std::vector<Box> boxes;  // The root, then the others in the order of their areas.
  // Away from the root; empty when the drawing does not state them.
  std::vector<Arrow> arrows;

  bool numbered = true;
  bool placed = true;        // The boxes have rectangles.
  bool labelled = false;     // The boxes have labels and colours.
  bool source_order = true;  // The arrows out of a box are in the order of its #include lines.
  bool linked_only = false;  // Up to Doxygen 1.8.14: no unlinked box is listed, and the root is a stand-in.
  bool cut = false;          // It shows that boxes are missing.
  bool disordered = false;   // Its numbers or its order are not as Graphviz wrote them.

  bool states_arrows() const { return !arrows.empty(); }
};

// False for the graphs of classes, calls, groups and folders, which have the same form.
bool is_include_graph(const Drawing& drawing);

// A box to which no chain of the stated arrows leads from the root.
std::optional<BoxIndex> unreached_box(const Drawing& drawing);

// The number in `node7`, `Node7` or `Node000007`.
std::optional<std::uint32_t> node_number(std::string_view id);

inline constexpr const char* kRegenerate = "copy the whole file again, or let Doxygen write it anew";

}  // namespace incgraph::doxygen
