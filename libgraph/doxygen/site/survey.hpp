// Sorts the files of a folder by their names alone, so that only those that can add something are opened.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "libgraph/base/diagnostic.hpp"

namespace incgraph::doxygen {

// The paths point into the list that was surveyed.
struct Survey {
  // The files of one graph; those that it lacks are empty.
  struct Graph {
    std::string_view name, map, dot, svg;
  };

  std::vector<std::string_view> documents;  // XML.
  std::vector<std::string_view> pages;
  std::vector<std::string_view> listings;  // Of the files that have no page.
  std::vector<Graph> graphs;               // By name.
  std::vector<std::string_view> loose;     // Not named by Doxygen, but they may hold a pasted map.
};

// Whether only Doxygen would give a graph, a page or a document this name.
bool has_doxygen_name(std::string_view path);

// Throws Error when the files are several releases of one site.
Survey survey(const std::vector<std::string>& paths, std::vector<Diagnostic>& notes);

}  // namespace incgraph::doxygen
