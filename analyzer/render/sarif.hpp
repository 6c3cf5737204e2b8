// The findings of a check as SARIF 2.1.0, with which code hosts annotate a pull request.
#pragma once

#include "analyzer/check/finding.hpp"
#include "libgraph/base/sink.hpp"

namespace incgraph {

// `rules.file` is best relative to the root, as findings without a file of the project are placed there.
void write_sarif(Sink& out, const Graph& graph, const Rules& rules, const std::vector<Finding>& findings);

}  // namespace incgraph
