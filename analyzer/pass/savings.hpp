// What the build stops opening without an include, or without a header. Each unit is priced on its own
// edges, by dominators, with all conditions held as they are.
#pragma once

#include <vector>

#include "analyzer/algo/unit_graph.hpp"
#include "analyzer/pass/costs.hpp"

namespace incgraph {

struct Saving {
  Cost cost;
  std::uint32_t units = 0;  // Those that open less.
  Certainty certainty = Certainty::Exact;

  Saving& operator+=(const Saving& other) {
    cost += other.cost;
    units += other.units;
    certainty |= other.certainty;
    return *this;
  }
};

struct Savings {
  std::vector<Saving> of_include;
  std::vector<Saving> of_file;  // Without every include of it.
};

// The savings that are left once `cuts` are made.
Savings measure_savings(const Graph& graph, const Costs& costs, const Cuts& cuts = {});

// For each list of includes in turn, what cutting it saves once those before it are cut.
std::vector<Saving> price_in_order(const Graph& graph, const Costs& costs,
                                   const std::vector<std::vector<IncludeId>>& steps);

// saved_bytes, share, saved_tokens and saved_files.
std::vector<Column> saving_columns();
Row saving_cells(const Costs& costs, const Saving& saving);

}  // namespace incgraph
