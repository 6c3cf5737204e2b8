// Finds the files and includes that the user names: by real path, by `path`, or by a unique ending of one.
#pragma once

#include <string>
#include <vector>

#include "libgraph/model/graph.hpp"

namespace incgraph {

// Throws Error, which lists the files that fit or offers the nearest.
FileId find_file(const Graph& graph, const std::string& name);

// For changed files: one that exists but is not in the graph is no mistake, and gives nothing.
std::optional<FileId> find_changed_file(const Graph& graph, const std::string& name);

// How the project's own files name this one in angle brackets, such as "vector". Nothing when none does, or
// when the sources are not at hand.
std::optional<std::string> angled_name(const Graph& graph, FileId file);

// Every line that FROM:TO or FROM:LINE names. Throws Error when there is none.
std::vector<IncludeId> find_includes(const Graph& graph, const std::string& name);

}  // namespace incgraph
