#include <algorithm>
#include <initializer_list>

#include "libgraph/tree/scan.hpp"

namespace incgraph::tree {
namespace {

bool ends_with_any(std::string_view path, std::initializer_list<std::string_view> endings) {
  return std::ranges::any_of(endings, [&](std::string_view ending) { return path.ends_with(ending); });
}

}  // namespace

bool is_source_name(std::string_view path) {
  return ends_with_any(path, {".c", ".cc", ".cpp", ".cxx", ".c++", ".C", ".CPP", ".mm", ".cu", ".S"});
}

bool is_code_name(std::string_view path) {
  return is_source_name(path) || ends_with_any(path, {".h", ".hh", ".hpp", ".hxx", ".h++", ".H", ".cuh"});
}

}  // namespace incgraph::tree
