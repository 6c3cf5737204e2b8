// Why each file is there, for all files at once: which include brings it into how many units, and a real
// chain for each. Asking `why` about every file in turn would take quadratic time.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "libgraph/model/graph.hpp"

namespace incgraph {

// An include as the last step of the shortest chain from a unit's source to the included file.
struct WayIn {
  std::uint32_t units = 0;   // Those whose shortest chain ends so.
  std::uint32_t length = 0;  // Of the shortest of these chains,
  UnitId nearest{};          // and the first unit that has it.
};

// For each include.
std::vector<WayIn> find_ways_in(const Graph& graph);

// Chains that share their beginnings, so that their size is linear even where they are long.
struct Chains {
  struct Step {
    IncludeId include;
    std::optional<std::uint32_t> before;  // An earlier step; none when the include is in the source.
    bool is_wanted = false;               // It ends the chain of one of the includes asked for.
  };
  std::vector<Step> steps;
};

// The chain of each wanted include in its nearest unit. Includes that are no way in get none.
Chains trace_ways_in(const Graph& graph, const std::vector<WayIn>& ways, std::vector<IncludeId> wanted);

}  // namespace incgraph
