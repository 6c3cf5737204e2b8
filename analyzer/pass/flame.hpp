// Where a unit's cost comes from: its dominator tree, in which each file weighs what would go with it.
#pragma once

#include <optional>
#include <vector>

#include "analyzer/algo/unit_graph.hpp"
#include "analyzer/pass/costs.hpp"

namespace incgraph {

struct Frame {
  std::optional<FileId> file;  // None for the small files under one parent, taken together.
  std::uint32_t depth = 0;
  Cost cost;               // Of the file and all that it dominates.
  bool is_shared = false;  // Its parent does not include it itself, but by several routes.
};

// Depth first, the heaviest first. Frames that weigh less than `least` are folded into one for each parent.
std::vector<Frame> flame_of(const Graph& graph, const Costs& costs, const UnitGraph& unit,
                            std::int64_t least);

}  // namespace incgraph
