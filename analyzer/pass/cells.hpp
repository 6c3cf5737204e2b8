// How files and includes appear in rows, the same in every table.
#pragma once

#include <span>
#include <string>

#include "analyzer/result/table.hpp"
#include "libgraph/model/graph.hpp"

namespace incgraph {

Cell path_cell(const Graph& graph, FileId file);
Cell paths_cell(const Graph& graph, std::span<const FileId> files);
Cell line_cell(const Include& include);

// "a.h:16", or "a.h" when the line is unknown.
std::string describe_line(const Graph& graph, IncludeId include);

// "a.h:16 -> b.h", with "~>" for an include that is guessed.
std::string describe(const Graph& graph, IncludeId include);
std::string describe(const Graph& graph, std::span<const IncludeId> chain);

// from, to and line for programs, and the three in one for people.
std::vector<Column> include_columns();
Row include_cells(const Graph& graph, IncludeId include);

// The files along a chain that is not empty, and the line of each step.
Cell chain_cell(const Graph& graph, std::span<const IncludeId> chain);
Cell lines_cell(const Graph& graph, std::span<const IncludeId> chain);

}  // namespace incgraph
