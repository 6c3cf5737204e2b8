#include "libgraph/doxygen/infer/layout.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace incgraph::infer {
namespace {

// At Graphviz's 96 pixels an inch.
constexpr float kLanePixels = 38 * 96.0F / 72;
constexpr float kPixelsOffCentre = 2;

float middle(const Box& box) { return std::midpoint<float>(box.top, box.bottom); }

std::vector<Node> first_nodes(std::size_t count) {
  std::vector<Node> nodes(count);
  std::ranges::iota(nodes, Node{0});
  return nodes;
}

std::vector<Place> read_places(const Drawing& drawing) {
  std::vector<Place> places;
  places.reserve(drawing.boxes.size());
  for (const Box& box : drawing.boxes) {
    places.push_back({.box = static_cast<BoxIndex>(places.size()),
                      .number = box.number.value_or(0),
                      .left = static_cast<float>(box.left) / kLanePixels,
                      .x = std::midpoint<float>(box.left, box.right) / kLanePixels,
                      .right = static_cast<float>(box.right) / kLanePixels,
                      .linked = box.linked,
                      .source = box.source});
  }
  places[0].linked = true;
  if (drawing.linked_only) places[0] = {.number = 1, .linked = true};
  return places;
}

void find_rows(const Drawing& drawing, Layout& layout) {
  std::vector<Node> downwards = first_nodes(layout.size());
  downwards.erase(downwards.begin());
  std::ranges::stable_sort(downwards, {}, [&](Node node) { return middle(drawing.boxes[node]); });
  layout.rows = {{0}};
  float line = drawing.linked_only ? std::numeric_limits<float>::lowest() : middle(drawing.boxes[0]);
  for (const Node node : downwards) {
    const Box& box = drawing.boxes[node];
    const bool below = static_cast<float>(box.top) > line;
    if (below || layout.rows.size() == 1) {
      layout.regular &= below;
      layout.rows.emplace_back();
      line = middle(box);
    }
    layout.regular &= middle(box) - line <= kPixelsOffCentre;
    layout.places[node].row = static_cast<int>(layout.rows.size()) - 1;
    layout.rows.back().push_back(node);
  }
}

void sort_rows(Layout& layout) {
  const auto overlap = [&](Node a, Node b) { return layout.places[a].right > layout.places[b].left; };
  for (std::vector<Node>& row : layout.rows) {
    std::ranges::stable_sort(row, {}, [&](Node node) { return layout.x(node); });
    layout.regular &= std::ranges::adjacent_find(row, overlap) == row.end();
  }
}

// Graphviz centres the root over the boxes that it points to.
void place_omitted_root(Layout& layout) {
  if (layout.rows.size() < 2) return;
  const std::vector<Node>& below = layout.rows[1];
  layout.places[0].left = layout.places[0].x = layout.places[0].right = layout.x(below[below.size() / 2]);
}

void sort_by_number(Layout& layout) {
  const auto number = [&](Node node) { return layout.places[node].number; };
  std::vector<Node> walk = first_nodes(layout.size());
  std::ranges::stable_sort(walk, {}, number);
  layout.numbered =
      walk[0] == 0 && number(0) > 0 && std::ranges::adjacent_find(walk, {}, number) == walk.end();
  if (layout.numbered) reorder(layout, walk);
  // Numbers are there for all boxes or for none.
  layout.regular &= layout.numbered || std::ranges::none_of(walk, number);
}

}  // namespace

int Layout::count_left_of(int row, float position) const {
  const auto first_right =
      std::ranges::lower_bound(rows[row], position, {}, [&](Node node) { return x(node); });
  return static_cast<int>(first_right - rows[row].begin());
}

Layout read_layout(const Drawing& drawing) {
  Layout layout{.places = read_places(drawing),
                .areas = first_nodes(drawing.boxes.size()),
                .rows = {},
                .regular = true,
                .of_includers = drawing.of_includers,
                .linked_only = drawing.linked_only};
  find_rows(drawing, layout);
  sort_rows(layout);
  if (drawing.linked_only) place_omitted_root(layout);
  sort_by_number(layout);
  return layout;
}

void reorder(Layout& layout, const std::vector<Node>& walk) {
  std::vector<Node> renamed(walk.size());
  std::vector<Place> places;
  places.reserve(walk.size());
  for (const Node node : walk) {
    renamed[node] = static_cast<Node>(places.size());
    places.push_back(layout.places[node]);
  }
  layout.places = std::move(places);
  for (Node& node : layout.areas) node = renamed[node];
  for (std::vector<Node>& row : layout.rows) {
    for (Node& node : row) node = renamed[node];
  }
}

}  // namespace incgraph::infer
