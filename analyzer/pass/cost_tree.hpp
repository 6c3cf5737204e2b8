// The build's whole cost, split over files and folders in two ways that each add up to it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "analyzer/pass/costs.hpp"

namespace incgraph {

struct CostTree {
  struct Entry {
    std::uint32_t folder = 0;  // The one that holds it. The root, which is folder 0, holds itself.
    Cost read;                 // Of its files, once for each unit that opens them.
    Cost compiled;             // Of the units whose sources these are.
  };

  std::vector<Entry> files;
  std::vector<Entry> folders;      // Each after the one that holds it.
  std::vector<std::string> names;  // Of the folders. The root holds "project" and "external".
};

CostTree cost_tree(const Graph& graph, const Costs& costs);

}  // namespace incgraph
