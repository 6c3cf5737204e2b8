// Savings that no single cut gives: the smallest set of includes that takes a header out of every unit.
#pragma once

#include <optional>
#include <vector>

#include "analyzer/pass/analysis.hpp"
#include "analyzer/pass/selection.hpp"

namespace incgraph {

struct Removal {
  std::vector<IncludeId> cuts;
  bool is_smallest = true;  // False when the search for a smaller set ran out of its budget.
};

// Nothing when no set of the includes on offer was found that removes it.
std::optional<Removal> smallest_removal(const Analysis& analysis, const Selection& selection, FileId header);

// That set for one header, as a what-if.
Result removal_of(const Analysis& analysis, const Selection& selection, FileId header);

// A row for each of the `count` heaviest headers that take several cuts to remove, the best bargain first.
Table removals_table(const Analysis& analysis, const Selection& selection, std::size_t count);

}  // namespace incgraph
