// A drawing in the terms that the inference reasons in: boxes in the order of Doxygen's walk, each
// with its row, and lengths in lanes. A lane is the room that one long arrow takes in a row.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "libgraph/doxygen/infer/infer.hpp"

namespace incgraph::infer {

// A position in Layout::places. The root is 0.
using Node = std::uint32_t;

// Graphviz keeps 18 points between neighbours, and gives a passing arrow 20 points of its own.
inline constexpr float kSpacing = 18.0F / 38;
// How far rounding to pixels moves a centre or the width of a gap.
inline constexpr float kRounding = 0.045F;

struct Place {
  BoxIndex box = 0;
  std::uint32_t number = 0;
  int row = 0;
  float left = 0;
  float right = 0;
  bool may_have_arrows = false;
  bool source = false;

  [[nodiscard]] float x() const { return (left + right) / 2; }
};

struct Layout {
  // By number; without numbers, by area until `reorder` is given a guess.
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

  [[nodiscard]] Node size() const { return static_cast<Node>(places.size()); }
  [[nodiscard]] int row(Node node) const { return places[node].row; }
  [[nodiscard]] float x(Node node) const { return places[node].x(); }
};

// The drawing must have a box.
Layout read_layout(const Drawing& drawing);

// Renumbers the nodes, so that `walk[i]` becomes node i.
void reorder(Layout& layout, std::span<const Node> walk);

// The odds of an arrow between two boxes before anything else is known: Graphviz keeps arrows short.
float nearness(const Layout& layout, Node from, Node to);

}  // namespace incgraph::infer
