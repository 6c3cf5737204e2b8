// The graph for other tools: DOT to draw, and GraphML to load.
#pragma once

#include <vector>

#include "analyzer/pass/analysis.hpp"
#include "libgraph/base/sink.hpp"

namespace incgraph {

// `shown` says for each file whether to write it. In DOT, folders are clusters and inferred includes are
// dashed.
void write_dot(Sink& out, const Graph& graph, const std::vector<bool>& shown, std::optional<FileId> focus);
void write_graphml(Sink& out, const Analysis& analysis, const std::vector<bool>& shown);

}  // namespace incgraph
