// What can still be done about an include that is needed.
#pragma once

#include "libgraph/trial/judge.hpp"

namespace incgraph::trial {

// Adds the include to each file that fails without it, until the whole change is safe. Nothing when that
// cannot be reached, or would save nothing. `finding` is that of `cut`.
std::optional<IncludeChange> move_down(const Graph& graph, const IncludeChange& cut, Finding finding,
                                       Bench& bench, const std::string& task);

// The names that the includer itself misses without the cut include: what it could declare instead.
std::vector<std::string> names_used(const Graph& graph, const IncludeChange& cut, const Finding& finding);

}  // namespace incgraph::trial
