// The units that a change rebuilds, and their share of the build.
#pragma once

#include <vector>

#include "analyzer/pass/analysis.hpp"
#include "analyzer/pass/selection.hpp"

namespace incgraph {

// `others` are changed files that the graph does not have.
Result impact(const Analysis& analysis, const Selection& selection, const std::vector<FileId>& changed,
              const std::vector<std::string>& others);

}  // namespace incgraph
