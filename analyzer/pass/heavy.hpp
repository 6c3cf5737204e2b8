// Includes and headers by what cutting them saves, alone or one after another.
#pragma once

#include <vector>

#include "analyzer/pass/analysis.hpp"
#include "analyzer/pass/selection.hpp"

namespace incgraph {

// The includes on offer, heaviest first. Those that save nothing come last, if they are wanted.
std::vector<IncludeId> heaviest_includes(const Analysis& analysis, const Selection& selection,
                                         bool with_redundant = false);

std::vector<Column> heavy_columns();
Row heavy_row(const Analysis& analysis, IncludeId include, const Saving& saving);

Table heavy_includes_table(const Analysis& analysis, const Selection& selection, bool with_redundant = false);

// The headers that an include on offer names, heaviest first.
std::vector<FileId> heaviest_headers(const Analysis& analysis, const Selection& selection);

Table heavy_headers_table(const Analysis& analysis, const Selection& selection);

// Up to `count` cuts, each the heaviest once those before it are made, so that their savings add up.
Result plan_cuts(const Analysis& analysis, const Selection& selection, std::size_t count);

// The same for cuts that the user chose, in the order given.
Result what_if(const Analysis& analysis, const std::vector<IncludeId>& cuts);

}  // namespace incgraph
