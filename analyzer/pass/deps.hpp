// What each compile command opens, as real paths and in the database's order.
#pragma once

#include "analyzer/pass/selection.hpp"
#include "analyzer/result/table.hpp"

namespace incgraph {

// Throws Error unless the graph comes straight from a compilation database.
Table deps_table(const Graph& graph, const Selection& selection);

}  // namespace incgraph
