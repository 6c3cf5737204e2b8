// Files that include each other, and the include that best breaks each knot.
#pragma once

#include <vector>

#include "analyzer/pass/selection.hpp"
#include "analyzer/result/table.hpp"

namespace incgraph {

// A strong component, or one file that includes itself.
struct Cycle {
  std::vector<FileId> files;
  std::vector<IncludeId> includes;  // Those between its files.
  IncludeId cut{};
  std::size_t files_left = 0;  // Still in a cycle after the cut.
  Certainty certainty = Certainty::Exact;
};

// Largest first. Where the input cannot tell its cycles, only those that rest on no guess.
std::vector<Cycle> find_cycles(const Graph& graph);

// Those with a file that the selection shows: by default not the cycles among system headers.
std::vector<Cycle> select_cycles(const Graph& graph, const std::vector<Cycle>& cycles,
                                 const Selection& selection);

// Unknown, rather than 0, where the input could hide a cycle.
Cell count_cycles(const Graph& graph, const std::vector<Cycle>& cycles);

// Chooses another of its includes as the cut.
void set_cut(const Graph& graph, Cycle& cycle, IncludeId cut);

// A shortest way round, starting with `first`, which is one of the cycle's includes.
std::vector<IncludeId> loop_through(const Graph& graph, const Cycle& cycle, IncludeId first);

Table cycles_table(const Graph& graph, const std::vector<Cycle>& cycles);

}  // namespace incgraph
