// Whether a project keeps to its rules. A rule that the input cannot decide never passes in silence.
#pragma once

#include "analyzer/check/finding.hpp"

namespace incgraph {

// Failures first. What the baseline had already, and is no worse now, is forgiven.
std::vector<Finding> check(const Analysis& analysis, const Selection& selection, const Rules& rules,
                           const Analysis* baseline);

// A row for each finding that was not forgiven.
Result check_result(const Graph& graph, const Rules& rules, const std::vector<Finding>& findings);

}  // namespace incgraph
