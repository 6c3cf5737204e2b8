// What changed between two inputs, and because of which include.
#pragma once

#include "analyzer/pass/analysis.hpp"
#include "analyzer/pass/selection.hpp"

namespace incgraph {

// The tables are the causes ("rows"), "new_cycles", "units", "added_includes", "removed_includes" and
// "totals". A table is unknown where the inputs cannot be compared in that respect.
Result diff(const Analysis& before, const Analysis& after, const Selection& selection);

}  // namespace incgraph
