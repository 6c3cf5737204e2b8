// Maps with their true arrows, taken from the .dot file that each was drawn from.
#pragma once

#include <string>
#include <vector>

#include "libgraph/doxygen/infer/infer.hpp"

namespace incgraph::accuracy {

struct Example {
  infer::Drawing drawing;
  // Sorted.
  std::vector<infer::Arrow> truth;
};

struct Project {
  std::string name;
  std::vector<Example> examples;
};

// The include maps below the folder that list all their boxes and no arrow. Each needs its .dot file beside
// it.
Project read_project(const std::string& folder);

// The same map as a page embeds it.
Example without_numbers(Example example);

// The same map as Doxygen wrote it up to 1.8.14.
Example linked_only(const Example& example);

}  // namespace incgraph::accuracy
