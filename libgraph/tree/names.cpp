#include <algorithm>
#include <array>

#include "libgraph/tree/scan.hpp"

namespace incgraph::tree {

bool is_code_name(std::string_view path) {
  constexpr std::array kEndings{".c", ".cc", ".cpp", ".cxx", ".c++", ".C",
                                ".h", ".hh", ".hpp", ".hxx", ".h++", ".H"};
  return std::ranges::any_of(kEndings, [&](const char* ending) { return path.ends_with(ending); });
}

}  // namespace incgraph::tree
