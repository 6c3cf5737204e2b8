#include "libgraph/base/endings.hpp"

namespace incgraph {
namespace {

std::string_view without_first_part(std::string_view path) {
  const std::size_t slash = path.find('/');
  return slash == std::string_view::npos ? "" : path.substr(slash + 1);
}

}  // namespace

void Endings::add(std::string_view path, std::uint32_t number) {
  for (; !path.empty(); path = without_first_part(path)) numbers_[std::string(path)].push_back(number);
}

Endings::Match Endings::find(std::string_view path) const {
  while (path.starts_with("./") || path.starts_with("../")) path = without_first_part(path);
  for (bool is_whole = true; !path.empty(); path = without_first_part(path), is_whole = false) {
    if (const auto found = numbers_.find(path); found != numbers_.end()) return {found->second, is_whole};
  }
  return {};
}

}  // namespace incgraph
