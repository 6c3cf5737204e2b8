// Puts a solved site into the graph: its files, their includes and the pictures.
#pragma once

#include <optional>
#include <vector>

#include "libgraph/doxygen/solve/solution.hpp"
#include "libgraph/model/builder.hpp"

namespace incgraph::doxygen {

// What became of each of the site's files.
struct Added {
  struct Include {
    Edge edge;
    IncludeId id;
  };

  std::optional<FileId> id;  // None for a box that was matched with another, or for a page of prose.
  std::vector<Include> includes;
};

std::vector<Added> add_files(const Site& site, const Solution& solution, GraphBuilder& builder);

}  // namespace incgraph::doxygen
