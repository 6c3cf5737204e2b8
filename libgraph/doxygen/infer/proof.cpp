#include "libgraph/doxygen/infer/proof.hpp"

#include <algorithm>

#include "libgraph/doxygen/infer/owners.hpp"

namespace incgraph::infer {
namespace {

using Number = std::uint32_t;

// Only the root is above the second row, so it owns those boxes, and every area before them.
std::vector<Arrow> prove_without_numbers(const Layout& layout) {
  std::vector<Arrow> arrows;
  bool owned = false;
  for (std::size_t area = layout.size() - 1; area > 0; --area) {
    const Node node = layout.areas[area];
    owned |= area == 1 || layout.row(node) == 1;
    if (owned) arrows.push_back({0, node});
  }
  return arrows;
}

// For each row, the highest number in the rows above it.
std::vector<Number> highest_above(const Layout& layout) {
  std::vector<Number> highest = {0};
  for (const std::vector<Node>& row : layout.rows) {
    highest.push_back(std::max(highest.back(), layout.places[std::ranges::max(row)].number));
  }
  return highest;
}

// Owners never descend and rise at each step, which bounds their numbers from both sides. The bounds are
// numbers and not nodes, because an old map may have left the owner out.
std::vector<Arrow> prove_by_numbers(const Layout& layout) {
  std::vector<Number> lowest(layout.size(), 1);
  for (std::size_t area = 1; area < layout.size(); ++area) {
    lowest[area] = lowest[area - 1] + step_before(layout, area);
  }
  const std::vector<Number> above = highest_above(layout);
  std::vector<Arrow> arrows;
  Number highest = layout.places.back().number;
  for (std::size_t area = layout.size() - 1; area > 0; --area) {
    const Place& owned = layout.places[layout.areas[area]];
    highest = std::min(highest, owned.number - 1);
    if (!layout.linked_only) highest = std::min(highest, above[owned.row]);
    if (highest < lowest[area]) return {};
    const auto found = std::ranges::lower_bound(layout.places, highest, {}, &Place::number);
    if (highest == lowest[area] && found->number == highest) {
      const auto owner = static_cast<Node>(found - layout.places.begin());
      arrows.push_back({owner, layout.areas[area]});
      // The walk went on inside the owner, so the very next number is its child.
      if (layout.places[owner + 1].number == highest + 1) arrows.push_back({owner, owner + 1});
    }
    highest -= step_before(layout, area);
  }
  return arrows;
}

}  // namespace

std::vector<Arrow> prove_arrows(const Layout& layout) {
  // A gap in the numbers of a map that should list every box means that an area was lost.
  const bool accounted_for =
      layout.linked_only ? layout.numbered : !layout.numbered || layout.places.back().number == layout.size();
  if (!layout.regular || !accounted_for) return {};
  std::vector<Arrow> arrows = layout.numbered ? prove_by_numbers(layout) : prove_without_numbers(layout);
  std::ranges::sort(arrows);
  arrows.erase(std::ranges::unique(arrows).begin(), arrows.end());
  return arrows;
}

}  // namespace incgraph::infer
