// A part of the graph that is small enough to draw.
#pragma once

#include <optional>
#include <vector>

#include "analyzer/pass/selection.hpp"

namespace incgraph {

// For each file, whether the selection shows it and it lies within `depth` includes above or below the focus.
// Without a focus, the depth counts down from the units' sources.
std::vector<bool> neighbourhood(const Graph& graph, const Selection& selection, std::optional<FileId> focus,
                                std::optional<std::size_t> depth);

}  // namespace incgraph
