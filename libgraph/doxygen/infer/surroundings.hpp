// How each box stands among the others, whatever the arrows are.
#pragma once

#include <span>
#include <vector>

#include "libgraph/doxygen/infer/candidates.hpp"

namespace incgraph::infer {

// Towards the next box in the row.
struct Flank {
  // The gap is a whole number of lanes, so the boxes have probably been pushed together.
  bool packed = false;
  // 1 or -1 where the two have one owner, touch, and their numbers rise or fall to the right. Graphviz leaves
  // boxes in order of number when nothing tells them apart, so such twins often have the same arrows.
  int twin = 0;
};

struct Surroundings {
  int column = 0;
  Flank left;
  Flank right;
  // The ends of the stretch of packed boxes that it is in, which moves as one.
  float block_left = 0;
  float block_right = 0;
  // The first of its twins whose numbers run one way, and how many of those are linked.
  Node first_twin = 0;
  int linked_twins = 0;
  // Through how many rows an arrow could run straight up or down from it.
  int clear_above = 0;
  int clear_below = 0;
  // Its centre is exactly on a lane of the row above.
  bool under_lane = false;
  Node owner = 0;
  // Layout::count_left_of its centre for every row, since most are asked for often. Empty in a large drawing.
  std::vector<int> boxes_to_left;
};

std::vector<Surroundings> survey(const Layout& layout, std::span<const Candidate> candidates);

// The room between two neighbours, in lanes.
inline float gap_between(const Place& left, const Place& right) { return right.left - left.right - kSpacing; }

}  // namespace incgraph::infer
