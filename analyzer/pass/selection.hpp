// Which files and includes get rows. What is left out still counts toward every figure.
#pragma once

#include <string>
#include <vector>

#include "libgraph/model/graph.hpp"

namespace incgraph {

struct Selection {
  std::vector<std::string> only;  // Path patterns; all paths when empty.
  std::vector<std::string> exclude;
  bool external = false;  // Also system headers, and lines that the user cannot edit.
  bool kept = false;      // Also includes that are meant to stay.

  // By its path alone.
  bool admits(const File& file) const;
  bool shows(const File& file) const { return (external || file.kind != FileKind::External) && admits(file); }

  // Whether to offer this include as one to cut.
  bool offers(const Graph& graph, IncludeId include) const;
};

// As when net/socket.cpp includes net/socket.h, or any other socket.h of the project.
bool is_own_header(const Graph& graph, const Include& include);

}  // namespace incgraph
