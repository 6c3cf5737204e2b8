// Finds the files and includes that the user names: by real path, by `path`, or by a unique ending of one.
#pragma once

#include <string>
#include <vector>

#include "libgraph/model/graph.hpp"

namespace incgraph {

// Throws Error, which lists the files that fit or offers the nearest.
FileId find_file(const Graph& graph, const std::string& name);

// Every line that FROM:TO or FROM:LINE names. Throws Error when there is none.
std::vector<IncludeId> find_includes(const Graph& graph, const std::string& name);

}  // namespace incgraph
