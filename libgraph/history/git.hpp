// What git knows of a project's files. Asking changes nothing in the repository, and runs none of the hooks,
// filters or other programs that its configuration may name.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "libgraph/model/graph.hpp"

namespace incgraph::history {

struct Changes {
  std::vector<FileId> files;
  std::vector<std::string> others;  // Changed too, but not in the graph.
};

// Between a revision and the work tree, new files included. An empty root means the top of the work tree
// that holds the current folder. Both functions throw Error when git cannot answer.
Changes changes_since(const Graph& graph, const std::string& root, const std::string& revision);

// For each file, how many of the last `commits` commits, merges apart, changed it.
std::map<FileId, std::size_t> count_changes(const Graph& graph, const std::string& root, std::size_t commits);

}  // namespace incgraph::history
