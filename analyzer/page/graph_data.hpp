// What the page is told about a graph. Rows of `files` and `includes` are in the order of their ids, by which
// all other blocks name them. analyzer/web/src/data/project.ts reads them.
#pragma once

#include "analyzer/page/blocks.hpp"
#include "analyzer/pass/analysis.hpp"
#include "analyzer/pass/selection.hpp"

namespace incgraph {

// The blocks files, folders, includes, steps, cycles and maps.
void write_graph_data(Blocks& blocks, const Analysis& analysis, const Selection& selection);

// The block depths, and for each depth D in it levels_D, uses_D and closing_D.
void write_folder_data(Blocks& blocks, const Analysis& analysis, const Selection& selection);

// The blocks units and frames.
void write_unit_data(Blocks& blocks, const Analysis& analysis, const Selection& selection);

}  // namespace incgraph
