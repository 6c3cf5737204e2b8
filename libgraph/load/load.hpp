// From what the user named to one graph.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "libgraph/model/graph.hpp"
#include "libgraph/model/rules.hpp"

namespace incgraph {

struct LoadOptions {
  std::string root;    // Found from the input when empty.
  std::string config;  // incgraph.toml in the root, if there is one, when empty.
  std::vector<std::string> trusted_compilers;
  Shard shard;
  std::vector<std::string> include_folders;  // These two are for a bare source tree.
  std::vector<std::string> defines;
  std::vector<std::string> time_traces;
  std::map<std::string, std::string> labels;
};

struct Project {
  Graph graph;
  std::string root;                     // Empty when the input does not tell it.
  std::vector<std::string> databases;   // When they are the input.
  std::vector<std::string> files_read;  // Besides the sources, which the graph has.
  std::optional<Rules> rules;           // Those of the configuration.
  std::vector<Diagnostic> diagnostics;  // The graph's, and those about this way of loading it.

  bool is_complete() const;
};

// The inputs are files or folders, all of one kind. Throws Error when nothing could be read.
Project load(const std::vector<std::string>& inputs, const LoadOptions& options = {});

}  // namespace incgraph
