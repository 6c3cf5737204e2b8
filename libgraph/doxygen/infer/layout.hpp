// A drawing in the terms that the inference reasons in: boxes in the order of Doxygen's walk, each
// with its row, and lengths in lanes. A lane is the room that one long arrow takes in a row.
#pragma once

#include <cstdint>
#include <vector>

#include "libgraph/doxygen/infer/infer.hpp"

namespace incgraph::infer {

// A position in Layout::places. The root is 0.
using Node = std::uint32_t;

// Graphviz keeps 18 points between neighbours, and gives a passing arrow 20 points of its own.
inline constexpr float kSpacing = 18.0F / 38;
// How far rounding to pixels moves a centre or the width of a gap.
inline constexpr float kRounding = 0.045F;
// About this share of the lanes is in use where a gap is not a whole number of them.
inline constexpr float kUseOfLooseGaps = 0.6F;

struct Place {
  BoxIndex box = 0;
  std::uint32_t number = 0;
  int row = 0;
  float left = 0;
  float x = 0;
  float right = 0;
  bool linked = false;  // The root counts as linked.
  bool source = false;
};

struct Layout {
  // By number; without numbers, by area until the walk is guessed.
  std::vector<Place> places;
  // The nodes in the order of their areas.
  std::vector<Node> areas;
  // From the top, each from left to right. The root is always alone in the first.
  std::vector<std::vector<Node>> rows;
  bool numbered = false;
  // The boxes stand as Graphviz sets them: the root on top, the others on centre lines, apart.
  bool regular = false;
  bool of_includers = false;
  bool linked_only = false;

  Node size() const { return static_cast<Node>(places.size()); }
  int row(Node node) const { return places[node].row; }
  float x(Node node) const { return places[node].x; }
  int row_count() const { return static_cast<int>(rows.size()); }
  bool is_just_above(Node from, Node to) const { return row(from) + 1 == row(to); }
  // How many boxes of a row have their centre left of `position`.
  int count_left_of(int row, float position) const;
};

// The drawing must have a box.
Layout read_layout(const Drawing& drawing);

// Renumbers the nodes, so that `walk[i]` becomes node i.
void reorder(Layout& layout, const std::vector<Node>& walk);

}  // namespace incgraph::infer
