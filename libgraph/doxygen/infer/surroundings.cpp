#include "libgraph/doxygen/infer/surroundings.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace incgraph::infer {
namespace {

// Longer looks would cost time in a deep drawing, and tell little.
constexpr int kFarthestRow = 16;
constexpr float kFarthestLane = 6;

bool is_whole(float lanes, float tolerance) { return std::abs(lanes - std::round(lanes)) < tolerance; }

// How many lanes would fit on each side of a lane at some position.
struct Leeway {
  float left = std::numeric_limits<float>::max();
  float right = std::numeric_limits<float>::max();

  bool fits() const { return std::min(left, right) > -kRounding; }
  bool is_on_lane() const {
    const auto on_lane = [](float lanes) {
      return lanes < kFarthestLane && is_whole(lanes, kRounding * 2 / 3);
    };
    return fits() && (on_lane(left) || on_lane(right));
  }
};

Leeway leeway_at(const Layout& layout, int row, float x) {
  constexpr float kBoxToLane = (1 + kSpacing) / 2;
  const std::vector<Node>& boxes = layout.rows[row];
  const int right = layout.count_left_of(row, x);
  Leeway leeway;
  if (right > 0) leeway.left = x - layout.places[boxes[right - 1]].right - kBoxToLane;
  if (right < std::ssize(boxes)) leeway.right = layout.places[boxes[right]].left - x - kBoxToLane;
  return leeway;
}

int count_clear_rows(const Layout& layout, Node node, int step) {
  int count = 0;
  for (int row = layout.row(node) + step; row > 0 && row < layout.row_count(); row += step) {
    if (count == kFarthestRow || !leeway_at(layout, row, layout.x(node)).fits()) break;
    ++count;
  }
  return count;
}

void find_owners(std::span<const Candidate> candidates, std::vector<Surroundings>& all) {
  std::vector<float> best(all.size());
  for (const Candidate& candidate : candidates) {
    if (candidate.owner <= best[candidate.to]) continue;
    best[candidate.to] = candidate.owner;
    all[candidate.to].owner = candidate.from;
  }
}

void find_flanks(const Layout& layout, const std::vector<Node>& row, std::vector<Surroundings>& all) {
  for (std::size_t column = 1; column < row.size(); ++column) {
    const Node left = row[column - 1];
    const Node right = row[column];
    const float gap = gap_between(layout.places[left], layout.places[right]);
    Flank flank{.packed = is_whole(gap, kRounding)};
    if (all[left].owner == all[right].owner && gap < 0.5F) flank.twin = left < right ? 1 : -1;
    all[left].right = all[right].left = flank;
    all[right].column = static_cast<int>(column);
  }
}

// Calls `visit` with each longest stretch of the row in which every further box `continues` it.
template <class Continues, class Visit>
void for_stretches(std::span<const Node> row, Continues continues, Visit visit) {
  while (!row.empty()) {
    std::size_t size = 1;
    while (size < row.size() && continues(row.first(size), row[size])) ++size;
    visit(row.first(size));
    row = row.subspan(size);
  }
}

void find_blocks(const Layout& layout, const std::vector<Node>& row, std::vector<Surroundings>& all) {
  const auto is_packed = [&](std::span<const Node>, Node next) { return all[next].left.packed; };
  for_stretches(row, is_packed, [&](std::span<const Node> block) {
    for (const Node node : block) {
      all[node].block_left = layout.places[block.front()].left;
      all[node].block_right = layout.places[block.back()].right;
    }
  });
}

void find_twins(const Layout& layout, const std::vector<Node>& row, std::vector<Surroundings>& all) {
  const auto runs_on = [&](std::span<const Node> twins, Node next) {
    return all[next].left.twin != 0 && all[next].left.twin == all[twins.front()].right.twin;
  };
  for_stretches(row, runs_on, [&](std::span<const Node> twins) {
    const auto linked = std::ranges::count_if(twins, [&](Node node) { return layout.places[node].linked; });
    for (const Node node : twins) {
      all[node].first_twin = twins.front();
      all[node].linked_twins = static_cast<int>(linked);
    }
  });
}

}  // namespace

std::vector<Surroundings> survey(const Layout& layout, std::span<const Candidate> candidates) {
  std::vector<Surroundings> all(layout.size());
  find_owners(candidates, all);
  for (const std::vector<Node>& row : layout.rows) {
    find_flanks(layout, row, all);
    find_blocks(layout, row, all);
    find_twins(layout, row, all);
  }
  for (Node node = 0; node < layout.size(); ++node) {
    const int row = layout.row(node);
    all[node].clear_above = count_clear_rows(layout, node, -1);
    all[node].clear_below = count_clear_rows(layout, node, 1);
    all[node].under_lane = row > 1 && leeway_at(layout, row - 1, layout.x(node)).is_on_lane();
    if (layout.size() > kMostBoxesInFull) continue;
    all[node].boxes_to_left.resize(layout.rows.size());
    for (int other = 0; other < layout.row_count(); ++other) {
      all[node].boxes_to_left[other] = layout.count_left_of(other, layout.x(node));
    }
  }
  return all;
}

}  // namespace incgraph::infer
