// Coupling between folders: includes each way, instability, levels, and the includes behind each cycle.
#pragma once

#include <optional>

#include "analyzer/pass/analysis.hpp"
#include "analyzer/pass/selection.hpp"

namespace incgraph {

// The tables are the folders in level order, "dependencies" between them, and "cycles": the includes whose
// removal leaves no cycle between folders. `depth` counts folders from the root; by default it is the
// shallowest at which no folder holds more than half of the files.
Result components(const Analysis& analysis, const Selection& selection,
                  std::optional<std::size_t> depth = {});

}  // namespace incgraph
