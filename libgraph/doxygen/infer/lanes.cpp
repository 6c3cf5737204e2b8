#include "libgraph/doxygen/infer/lanes.hpp"

#include <algorithm>
#include <cmath>

namespace incgraph::infer {
namespace {

constexpr float kMostLanesInGap = 4;
// Arrows that pass on the left move the boxes away from the edge; those on the right leave no trace.
constexpr float kLeftMargin = 1.5F;
constexpr float kRightMargin = 4;

void add_gap(std::vector<Lane>& lanes, float left, float right, bool between_boxes) {
  const float width = right - left - kSpacing;
  const float room = std::floor(width + kRounding);
  const float count = std::min(room, kMostLanesInGap);
  for (int lane = 0; lane < static_cast<int>(count); ++lane) {
    lanes.push_back({.x = left + kSpacing / 2 + width * (static_cast<float>(lane) + 0.5F) / count,
                     .room = room / count,
                     .packed = between_boxes && width - room < kRounding});
  }
}

}  // namespace

Extent extent_of(const Layout& layout) {
  Extent extent;
  for (const Place& place : layout.places) {
    extent = {std::min(extent.left, place.left), std::max(extent.right, place.right)};
  }
  return extent;
}

std::vector<Lane> lanes_of(const Layout& layout, int row, Extent extent) {
  std::vector<Lane> lanes;
  float left = extent.left - kLeftMargin;
  for (const Node node : layout.rows[row]) {
    add_gap(lanes, left, layout.places[node].left, node != layout.rows[row].front());
    left = std::max(left, layout.places[node].right);
  }
  add_gap(lanes, left, extent.right + kRightMargin, false);
  return lanes;
}

}  // namespace incgraph::infer
