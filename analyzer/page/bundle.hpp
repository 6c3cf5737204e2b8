// The page's program and style sheet. The build makes them from analyzer/web, and defines this function.
#pragma once

#include <string_view>

namespace incgraph {

struct Bundle {
  std::string_view script;
  std::string_view style;
};

// Empty in a build without the page.
Bundle page_bundle();

}  // namespace incgraph
