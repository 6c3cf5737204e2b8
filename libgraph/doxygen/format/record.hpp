// What a page, or the XML output, says about one file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "libgraph/doxygen/format/names.hpp"

namespace incgraph::doxygen {

struct Record {
  struct Include {
    std::string spelling;
    Link link;
  };

  // A picture on the page.
  struct Graph {
    std::string name;
    std::string map;  // Its `usemap`; empty for an SVG.
    std::optional<Direction> direction;
  };

  std::string page;  // Empty when the file was saved under another name.
  std::string path;
  std::string folder;  // From the page's trail of links, where the path is a bare name.
  // In source order. None when the record does not tell, as on a page without a list.
  std::optional<std::vector<Include>> includes;
  std::vector<Graph> graphs;
  bool listing = false;  // Only a source listing: the file is undocumented.
};

}  // namespace incgraph::doxygen
