// The current beliefs, summed for each box, each row and the whole drawing.
#pragma once

#include <span>
#include <vector>

#include "libgraph/doxygen/infer/surroundings.hpp"

namespace incgraph::infer {

// Over some of a box's arrows.
struct Sum {
  float count = 0;
  // The probability that there is none.
  float none = 1;
};

// Over the arrows into a box, or over those out of it.
struct Side {
  Sum all;
  // Those that span one row, which are what holds a box in its own.
  Sum tight;
  // Those to a lower number, of which the order says nothing, and how many candidates there are for them.
  float cross = 0;
  float cross_candidates = 0;
  // Of log_across.
  float spread = 0;
};

struct BoxTotals {
  Side in;
  Side out;
  // Its neighbours to the right less those to the left, and the variance of that.
  float pull = 0;
  float doubt = 0;
  float owned = 0;
};

struct RowTotals {
  float linked = 0;
  float out = 0;
  // In this row and those above: the lanes that the gaps suggest, and the arrows believed to pass.
  float lanes_so_far = 0;
  float passing_so_far = 0;
};

struct Totals {
  std::vector<BoxTotals> boxes;
  std::vector<RowTotals> rows;
  // For each candidate, the belief in the same target from the twins of its source, itself included.
  std::vector<float> from_twins;
  // Shares of all boxes.
  float linked = 0;
  float far_below_owner = 0;
  // For each linked box.
  float owning_nothing = 0;
  float cross_arrows = 0;
};

Totals sum_beliefs(const Layout& layout, std::span<const Surroundings> surroundings,
                   std::span<const Candidate> candidates);

}  // namespace incgraph::infer
