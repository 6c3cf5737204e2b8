// The shortest chains of includes that bring a file in, each as some unit really takes it.
#pragma once

#include <optional>
#include <vector>

#include "analyzer/pass/analysis.hpp"
#include "analyzer/pass/selection.hpp"

namespace incgraph {

struct Chain {
  std::vector<IncludeId> includes;
  std::vector<UnitId> units;  // Those in which it is among the shortest.
};

// Most taken first. Without `from`, chains start at each unit's source, and those that differ only in that
// first step are one chain, shown from its first unit.
std::vector<Chain> shortest_chains(const Graph& graph, const Selection& selection, FileId to,
                                   std::optional<FileId> from);

Result why(const Analysis& analysis, const Selection& selection, FileId to, std::optional<FileId> from);

}  // namespace incgraph
